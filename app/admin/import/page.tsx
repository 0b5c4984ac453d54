import type { ReactNode } from "react";
import { fieldsOf } from "@/lib/operator/import";
import { ImportKind } from "@/lib/operator/import/api";
import { deskPage, deskTitle } from "../desk-page";
import { type FieldsByKind, Importer } from "./importer";

function Import(): ReactNode {
  const fields = Object.fromEntries(ImportKind.options.map((kind) => [kind, fieldsOf(kind)]));
  return <Importer fields={fields as FieldsByKind} />;
}

export const generateMetadata = deskTitle("import");
export default deskPage("import", Import);
