import { normalise } from "@/lib/platform/text/normalise";
import { json, standIn } from "../stand-in";
import { ENGLISH } from "./wikivoyage-en";
import { CHINESE } from "./wikivoyage-zh";

export const EDITED = "2026-11-20";
const MAX_TITLES = 50;

function query(pages: Record<string, string>, language: string, given: (name: string) => string | null) {
  const [converted, redirects] = [[], []];
  const titles = (given("titles") ?? "").split("|").map((written) => {
    let title = written.replaceAll("_", " ").replace(/^./, (letter) => letter.toUpperCase());
    const variant = Object.keys(pages).find((one) => language === "zh" && normalise(one) === normalise(title));
    if (variant && variant !== title && given("converttitles")) {
      converted.push({ from: title, to: variant });
      title = variant;
    }
    const target = /^#REDIRECT \[\[(.*)\]\]/.exec(pages[title] ?? "")?.[1];
    if (!target || !given("redirects")) return title;
    redirects.push({ from: title, to: target });
    return target;
  });
  const rows = [...new Set(titles)].map((title, at) => {
    if (/[<>[\]{}]/.test(title))
      return { title, invalidreason: "The title contains invalid characters.", invalid: true };
    if (!Object.hasOwn(pages, title)) return { ns: 0, title, missing: true };
    const content = pages[title];
    const inChinese = given("lllang") === "zh" && /\[\[zh:(.*)\]\]/.exec(content)?.[1];
    const main = { contentmodel: "wikitext", contentformat: "text/x-wiki", content };
    return {
      ...{ pageid: at + 1, ns: 0, title },
      revisions: [{ timestamp: `${EDITED}T08:15:00Z`, ...(given("rvslots") ? { slots: { main } } : main) }],
      ...(/\{\{disamb/.test(content) && { pageprops: { disambiguation: "" } }),
      ...(inChinese && { langlinks: [{ lang: "zh", title: inChinese }] }),
    };
  });
  // The API does not keep the order of the titles.
  return {
    ...(converted.length > 0 && { converted }),
    ...(redirects.length > 0 && { redirects }),
    pages: rows.reverse(),
  };
}

/** Both editions of Wikivoyage, from the MediaWiki Action API's documented contract. `pages` may be changed. */
export async function wikivoyage() {
  const pages = { en: { ...ENGLISH }, zh: { ...CHINESE } };
  const service = await standIn(({ url, headers }, response) => {
    const given = (name: string) => url.searchParams.get(name);
    const language = /^\/(en|zh)\/w\/api\.php$/.exec(url.pathname)?.[1];
    if (!language) return response.writeHead(404).end("Not found");
    if (!/^\S+\/\d/.test(headers["user-agent"] ?? "")) return response.writeHead(403).end("Please set a user-agent");
    if (given("action") !== "query" || given("format") !== "json" || given("formatversion") !== "2") {
      return json(response, { error: { code: "badvalue", info: "Unrecognized value for a parameter." } });
    }
    if ((given("titles") ?? "").split("|").length > MAX_TITLES) {
      return json(response, { error: { code: "toomanyvalues", info: "Too many values supplied. The limit is 50." } });
    }
    json(response, { batchcomplete: true, query: query(pages[language], language, given) });
  });
  return { ...service, pages, settings: { WIKIVOYAGE_URL: `${service.url}/{lang}/w/api.php` } };
}
