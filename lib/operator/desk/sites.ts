import { isIPv4 } from "node:net";
import { eq } from "drizzle-orm";
import { sites } from "@/db/schema/sites";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { AppError } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";

/** They all go in one header, which a proxy may cut off at 4 KB. */
const MAX_SITES = 20;
const MAX_ORIGIN_LENGTH = 120;

/** All that a Content Security Policy can name, and nothing that could end its directive. */
const HOST = /^[a-z\d](?:[a-z\d-]*[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]*[a-z\d])?)*$/;

const invalid = (zh: string, en: string): AppError => new AppError("invalid_request", { zh, en });

/** The origin of a site, from its name or the address of any of its pages. */
export function originOf(typed: string): string {
  const text = typed.normalize("NFKC").trim();
  if (/[\s,;]/.test(text.split(/[?#]/)[0] ?? "") || text.split(/[?#]/)[0]?.match(/:\/\//g)?.[1]) {
    throw invalid("一次只能添加一个网址，中间不能有空格", "Add one address at a time, with no spaces in it");
  }
  const hasScheme = /^[a-z][a-z\d+.-]*:\//i.test(text);
  if (hasScheme && !/^https?:/i.test(text)) {
    throw invalid("网址应以 https:// 或 http:// 开头", "The address must begin with https:// or http://");
  }
  const address = hasScheme ? text : `https://${text.replace(/^\/\//, "")}`;
  if (/^[^/]*\/\/[^/]*\*/.test(address)) {
    throw invalid("不能使用 *，请逐个添加网站", "A * cannot be used. Add each site by its name");
  }
  const url = URL.parse(address);
  const host = url?.hostname ?? "";
  const isLocal = host === "localhost" || host.endsWith(".localhost") || isIPv4(host);
  // A URL reads a bare number as an IP address, and what stands before an @ as a user's name.
  const isMisread = url?.username || url?.password || (isIPv4(host) && !text.includes(host));
  if (!url || isMisread || !HOST.test(host) || !(isLocal || host.includes("."))) {
    throw invalid("这不是网站的网址，应类似 www.example.com", "That is not a site’s address, such as www.example.com");
  }
  if (url.origin.length > MAX_ORIGIN_LENGTH) throw invalid("网站的域名太长", "The site’s name is too long");
  // Such a host seldom has a certificate.
  return !hasScheme && isLocal ? new URL(address.replace("https:", "http:")).origin : url.origin;
}

export async function addSite({ db, now }: BaseRuntime, actor: Actor, typed: string): Promise<string> {
  const origin = originOf(typed);
  await db.transaction(async (tx) => {
    const added = await tx.insert(sites).values({ origin }).onConflictDoNothing().returning();
    if (added.length === 0) return;
    if ((await tx.$count(sites)) > MAX_SITES) {
      throw invalid(`最多添加 ${MAX_SITES} 个网站，请先移除一个`, `At most ${MAX_SITES} sites fit. Remove one first`);
    }
    await recordWrite(tx, now(), actor, { action: "site.add", subject: "shop", details: { origin } });
  });
  return origin;
}

export async function removeSite({ db, now }: BaseRuntime, actor: Actor, origin: string): Promise<void> {
  await db.transaction(async (tx) => {
    const removed = await tx.delete(sites).where(eq(sites.origin, origin)).returning();
    if (removed.length > 0)
      await recordWrite(tx, now(), actor, { action: "site.remove", subject: "shop", details: { origin } });
  });
}
