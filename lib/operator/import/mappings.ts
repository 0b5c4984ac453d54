// An operator's choice of columns is remembered for the next file with the same headers.
import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/client";
import { importMappings } from "@/db/schema/imports";
import { idOf } from "@/lib/travel/catalogue/product";
import type { ImportKind } from "./api";
import { plain } from "./cells/reader";
import type { Row } from "./file/sheet";
import type { Recall, Table } from "./table";

function digestOf({ cells }: Row): string {
  return idOf(...cells.map(plain));
}

function isFor(kind: ImportKind, header: Row): ReturnType<typeof and> {
  return and(eq(importMappings.kind, kind), eq(importMappings.headers, digestOf(header)));
}

export function recallFrom(db: Database): Recall {
  return async (kind, header) => {
    const [row] = await db.select().from(importMappings).where(isFor(kind, header));
    return row?.mapping ?? {};
  };
}

export async function rememberMapping(tx: Database, { kind, header, columns }: Table): Promise<void> {
  const chosen = columns.filter(({ isChosen }) => isChosen).map(({ letter, field }) => [letter, field]);
  await tx.delete(importMappings).where(isFor(kind, header));
  if (chosen.length === 0) return;
  await tx.insert(importMappings).values({ kind, headers: digestOf(header), mapping: Object.fromEntries(chosen) });
}
