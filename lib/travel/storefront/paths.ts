// The addresses of the shop's pages. Pages import this file, so it must stay free of server code.

/** The kinds whose products have pages of their own. */
export const PAGE_KINDS = ["tour", "hotel"] as const;
export type PageKind = (typeof PAGE_KINDS)[number];

export const hasPages = (kind: string): kind is PageKind => PAGE_KINDS.some((one) => one === kind);

export const listPath = (kind: PageKind): string => `/${kind}s`;

/**
 * A product's address, which must never change, since printed QR codes lead here. It uses the product's code, which all
 * its departures share and imports keep.
 */
export function productPath({ kind, code }: { kind: PageKind; code: string }): string {
  return `${listPath(kind)}/${encodeURIComponent(code)}`;
}
