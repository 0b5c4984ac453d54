// Gives each page its Content Security Policy. The headers that never change are in next.config.ts.
import { type NextRequest, NextResponse } from "next/server";
import { LOCALE_COOKIE } from "@/app/i18n/locale";
import { readConfig } from "@/lib/platform/config";
import { outageOf } from "@/lib/platform/errors";
import { FRAME_PATH } from "@/lib/platform/frame";
import { sitesForProxy } from "@/lib/platform/sites";
import { tilesOf } from "@/lib/platform/tiles";

export const config = { matcher: "/((?!api/|_next/|mcp$|a2a$|a2a/|\\.well-known/).*)" };

let images: string | undefined;

/** A map's tiles are the one thing that a page may load from another host. */
function imageSources(): string {
  const tiles = tilesOf(readConfig());
  return `'self' data:${tiles ? ` ${new URL(tiles.url).origin}` : ""}`;
}

function policyFor(nonce: string, ancestors: string[]): string {
  // React's development build rebuilds the server's stacks with eval.
  const whileDeveloping = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";
  images ??= imageSources();
  return [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${whileDeveloping}`,
    // Charts and popovers are placed by style attributes, which cannot carry a nonce.
    "style-src 'self' 'unsafe-inline'",
    `img-src ${images}`,
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    `frame-ancestors ${ancestors.join(" ") || "'none'"}`,
  ].join("; ");
}

function unavailable(error: unknown): NextResponse {
  const outage = outageOf(error);
  if (!outage) throw error;
  const headers = { "retry-after": String(outage.retryAfter), "content-type": "text/plain; charset=utf-8" };
  return new NextResponse(`${outage.say("zh")}\n${outage.say("en")}`, { status: 503, headers });
}

export async function proxy(request: NextRequest): Promise<NextResponse> {
  const { pathname, searchParams } = request.nextUrl;
  const isFrame = pathname === FRAME_PATH;
  // Read each time, so that a change at the desk holds at once on every replica.
  const ancestors = isFrame ? await sitesForProxy(readConfig().DATABASE_URL).catch(unavailable) : [];
  if (ancestors instanceof NextResponse) return ancestors;
  const policy = policyFor(btoa(crypto.randomUUID()), ancestors);
  // Next reads the nonce from the request, and puts it on its own scripts.
  const headers = new Headers(request.headers);
  headers.set("content-security-policy", policy);
  // The frame is drawn for nobody in particular, in the language that the script tag names or else the browser's.
  if (isFrame) headers.set("cookie", `${LOCALE_COOKIE}=${encodeURIComponent(searchParams.get("lang") ?? "")}`);
  const response = NextResponse.next({ request: { headers } });
  response.headers.set("content-security-policy", policy);
  if (process.env.PUBLIC_URL?.startsWith("https:"))
    response.headers.set("strict-transport-security", "max-age=15552000");
  return response;
}
