// Pages import this file, so it must stay free of server code.

/** The kinds whose products have pages of their own. */
export const PAGE_KINDS = ["tour", "hotel"] as const;
export type PageKind = (typeof PAGE_KINDS)[number];

export const hasPages = (kind: string): kind is PageKind => PAGE_KINDS.some((one) => one === kind);

export const listPath = (kind: PageKind): string => `/${kind}s`;

/** Printed codes lead here, so it must never change. All of a product's departures share its code, and imports keep it. */
export function productPath({ kind, code }: { kind: PageKind; code: string }): string {
  return `${listPath(kind)}/${encodeURIComponent(code)}`;
}
