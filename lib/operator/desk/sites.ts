import { isIPv4 } from "node:net";
import { eq } from "drizzle-orm";
import { sites } from "@/db/schema/sites";
import { type Actor, recordWrite } from "@/lib/identity/audit/record";
import { AppError } from "@/lib/platform/errors";
import type { BaseRuntime } from "@/lib/platform/runtime";

/** The sites that may embed the chat are all named in one header, which a proxy may cut off at 4 KB. */
const MAX_SITES = 20;
const MAX_ORIGIN_LENGTH = 120;

/** A host name that a Content Security Policy can hold, with no character that could end its directive. */
const HOST = /^[a-z\d](?:[a-z\d-]*[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]*[a-z\d])?)*$/;

/** The origin of a site, from its name or the address of any of its pages. */
export function originOf(typed: string): string {
  const text = typed.normalize("NFKC").trim();
  if (/[\s,;]/.test(text.split(/[?#]/)[0] ?? "") || text.split(/[?#]/)[0]?.match(/:\/\//g)?.[1]) {
    throw new AppError("invalid_request", {
      zh: "一次只能添加一个网址，中间不能有空格",
      en: "Add one address at a time, with no spaces in it",
    });
  }
  const hasScheme = /^[a-z][a-z\d+.-]*:\//i.test(text);
  if (hasScheme && !/^https?:/i.test(text)) {
    throw new AppError("invalid_request", {
      zh: "网址应以 https:// 或 http:// 开头",
      en: "The address must begin with https:// or http://",
    });
  }
  const address = hasScheme ? text : `https://${text.replace(/^\/\//, "")}`;
  if (/^[^/]*\/\/[^/]*\*/.test(address)) {
    throw new AppError("invalid_request", {
      zh: "不能使用 *，请逐个添加网站",
      en: "A * cannot be used. Add each site by its name",
    });
  }
  const url = URL.parse(address);
  const host = url?.hostname ?? "";
  const isLocal = host === "localhost" || host.endsWith(".localhost") || isIPv4(host);
  // A URL reads a bare number as an IP address, and what stands before an @ as a user's name.
  const isMisread = url?.username || url?.password || (isIPv4(host) && !text.includes(host));
  if (!url || isMisread || !HOST.test(host) || !(isLocal || host.includes("."))) {
    throw new AppError("invalid_request", {
      zh: "这不是网站的网址，应类似 www.example.com",
      en: "That is not a site’s address, such as www.example.com",
    });
  }
  if (url.origin.length > MAX_ORIGIN_LENGTH)
    throw new AppError("invalid_request", { zh: "网站的域名太长", en: "The site’s name is too long" });
  // A local host seldom has a certificate, so it gets http unless a scheme was typed.
  return !hasScheme && isLocal ? new URL(address.replace("https:", "http:")).origin : url.origin;
}

export async function addSite({ db, now }: BaseRuntime, actor: Actor, typed: string): Promise<string> {
  const origin = originOf(typed);
  await db.transaction(async (tx) => {
    const added = await tx.insert(sites).values({ origin }).onConflictDoNothing().returning();
    if (added.length === 0) return;
    if ((await tx.$count(sites)) > MAX_SITES) {
      throw new AppError("invalid_request", {
        zh: `最多添加 ${MAX_SITES} 个网站，请先移除一个`,
        en: `At most ${MAX_SITES} sites fit. Remove one first`,
      });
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
