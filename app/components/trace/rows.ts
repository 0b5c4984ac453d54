import type { SpanRecord } from "@/lib/platform/trace/span";

export interface Row {
  span: SpanRecord;
  depth: number;
}

/** Spans as an outline, each followed by its children. One whose parent was not kept goes at the top level. */
export function toRows(spans: SpanRecord[]): Row[] {
  const outline = (span: SpanRecord, depth: number): Row[] => {
    const children = spans.filter(({ parentId }) => parentId === span.id);
    return [{ span, depth }, ...children.flatMap((child) => outline(child, depth + 1))];
  };
  const roots = spans.filter(({ parentId }) => !spans.some(({ id }) => id === parentId));
  return roots.flatMap((root) => outline(root, 0));
}
