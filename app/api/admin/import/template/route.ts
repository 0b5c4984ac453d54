import { z } from "zod";
import { templateFor } from "@/lib/operator/import";
import { ImportKind } from "@/lib/operator/import/api";
import { readQuery } from "../../../http";
import { csvFile, deskRoute } from "../../desk-route";

const Query = z.object({ kind: ImportKind });

export const GET = deskRoute(async ({ request, locale }) => {
  const { kind } = readQuery(request, Query);
  return csvFile(`${kind}-template.csv`, templateFor(kind, locale));
});
