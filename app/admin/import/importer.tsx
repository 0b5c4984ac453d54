"use client";

import { type ReactNode, useState } from "react";
import type { FieldInfo, ImportKind } from "@/lib/operator/import/api";
import type { Upload } from "./requests";
import { Review } from "./review";
import { Source } from "./source";

export type FieldsByKind = Record<ImportKind, FieldInfo[]>;

export function Importer({ fields }: { fields: FieldsByKind }): ReactNode {
  const [kind, setKind] = useState<ImportKind>("train");
  const [upload, setUpload] = useState<Upload>();
  const [isBusy, setBusy] = useState(false);
  return (
    <fieldset disabled={isBusy} className="min-w-0 space-y-5">
      <Source kind={kind} onKind={setKind} upload={upload} onUpload={setUpload} />
      {/* A corrected file of the same name keeps its mapping and values. */}
      {upload && (
        <Review
          key={`${kind} ${upload.name}`}
          kind={kind}
          fields={fields[kind]}
          upload={upload}
          onKind={setKind}
          onBusy={setBusy}
        />
      )}
    </fieldset>
  );
}
