import { isIP } from "node:net";
import type { Config } from "@/lib/platform/config";
import { AppError } from "@/lib/platform/errors";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

const fromElsewhere = (): AppError =>
  new AppError("forbidden", {
    zh: "不接受其他网站的页面发来的请求。",
    en: "Requests from the pages of other sites are refused.",
  });

const hostOf = ({ headers, url }: Request): string => headers.get("host") ?? new URL(url).host;

const withoutWww = (name: string): string => name.replace(/^www\./, "");

/**
 * The server's public origin, for a request with this Host header. There is none for a name that is not ours, such as
 * another site's name that has been pointed at our address (DNS rebinding).
 */
export function originOf(host: string, { PUBLIC_URL, HOST, VERCEL }: Config): string | undefined {
  const asked = URL.parse(`http://${host}`);
  // The host is copied into headers and documents, so only the characters of a host name are allowed.
  if (!asked || !/^[\w.:[\]-]+$/.test(asked.host)) return undefined;
  const name = asked.hostname;
  const published = PUBLIC_URL ? new URL(PUBLIC_URL) : undefined;
  const isOnAllAddresses = HOST === "0.0.0.0" || HOST === "::";
  const isOwn =
    [...LOOPBACK, HOST, `[${HOST}]`, published?.hostname].includes(name) ||
    (isOnAllAddresses && isIP(name.replace(/^\[|\]$/g, "")) > 0);
  if (isOwn) return (published ?? asked).origin;
  // Vercel passes on only the requests for the project's own domains, and does not tell us which those are.
  if (!published || !(VERCEL || withoutWww(name) === withoutWww(published.hostname))) return undefined;
  published.hostname = name;
  return published.origin;
}

function knownOrigin(request: Request, config: Config): string {
  const origin = originOf(hostOf(request), config);
  if (origin) return origin;
  throw new AppError("forbidden", {
    zh: "本服务器不使用这个域名。管理员可以在 PUBLIC_URL 中指定。",
    en: "This server does not go by that host name. Its operator can name one in PUBLIC_URL.",
  });
}

/** The origin by which this server is known. Throws if the request names another host, or comes from another site. */
export function ownOrigin(request: Request, config: Config): string {
  const own = knownOrigin(request, config);
  const origin = request.headers.get("origin");
  if (origin !== null && origin !== own && origin !== new URL(`http://${hostOf(request)}`).origin)
    throw fromElsewhere();
  return own;
}

/** Refuses a write that another site's page has a browser send. A program, which names no origin, passes. */
export function checkOrigin(request: Request, config: Config): void {
  const origin = request.headers.get("origin");
  if (origin === null) return;
  const { PUBLIC_URL, HOST, TRUST_PROXY } = config;
  // A server that is meant for this machine alone has no other name. A public one may have several.
  if (!PUBLIC_URL && !TRUST_PROXY && [HOST, `[${HOST}]`].some((name) => LOOPBACK.includes(name))) {
    knownOrigin(request, config);
  }
  const isOwn =
    // The browser's own verdict holds even behind a proxy that rewrites Host. It is not sent over plain HTTP.
    request.headers.get("sec-fetch-site") === "same-origin" ||
    URL.parse(origin)?.host === hostOf(request) ||
    (PUBLIC_URL && origin === new URL(PUBLIC_URL).origin);
  if (!isOwn) throw fromElsewhere();
}
