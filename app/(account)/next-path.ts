const HERE = "http://here.invalid";

export interface NextQuery {
  searchParams: Promise<{ next?: string | string[] }>;
}

/** Where `?next=` leads, if that is on this site. It is read as a browser would read it, backslashes and tabs included. */
export function localPath(next: unknown): string {
  if (typeof next !== "string" || !next.startsWith("/") || !URL.canParse(next, HERE)) return "/";
  const { origin, pathname, search, hash } = new URL(next, HERE);
  // `/.//host` resolves to the path `//host`, which a browser would then read as another site.
  return origin === HERE && !pathname.startsWith("//") ? pathname + search + hash : "/";
}

export function withNext(path: string, next: string): string {
  return next === "/" ? path : `${path}?next=${encodeURIComponent(next)}`;
}
