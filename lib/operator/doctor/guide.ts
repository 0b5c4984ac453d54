import { mayContact } from "@/lib/platform/offline";
import { readArticle } from "@/lib/travel/guides/article";
import { apiOf, fetchPages, isGuideOn, isUnidentified, wikivoyage } from "@/lib/travel/guides/wikivoyage";
import { faultOf, guarded, type Outside } from "@/lib/travel/providers/guard";
import { examine, type Finding, fault, off } from "./finding";

const GUIDE = { zh: "旅行指南", en: "travel guide" };
const TRIALS = [
  ["en", "Beijing"],
  ["zh", "北京"],
] as const;
const NO_CONTACT = {
  zh: "请设置 WIKIVOYAGE_CONTACT，否则维基媒体每分钟只允许 10 次请求。",
  en: " Set WIKIVOYAGE_CONTACT: without it Wikimedia allows only 10 requests a minute.",
};

/** Reads one article from each of Wikivoyage's two editions, bypassing the cache. */
export function examineGuide(outside: Outside): Finding | Promise<Finding> {
  const { config } = outside;
  if (!isGuideOn(config) || !mayContact(config, apiOf(config, "en"))) {
    const setting = isGuideOn(config) ? "OFFLINE=1" : "WIKIVOYAGE_URL=off";
    const detail = { zh: `${setting} 时不访问 Wikivoyage。`, en: `Wikivoyage is not contacted while ${setting}.` };
    return off(GUIDE, detail);
  }
  return examine(GUIDE, async () => {
    for (const [language, title] of TRIALS) {
      const [page] = await guarded(outside, wikivoyage(config), (wire) => fetchPages(wire, language, [title])).catch(
        (error: unknown) => {
          const cause = faultOf(error);
          throw fault({
            zh: `${cause.say("zh")}。在中国大陆无法访问它，请把 WIKIVOYAGE_URL 设为镜像地址或 off。`,
            en: `${cause.say("en")}. Where it is blocked, as in mainland China, set WIKIVOYAGE_URL to a mirror or to off.`,
          });
        },
      );
      if (page && readArticle(page).paragraphs.length > 0) continue;
      throw fault({
        zh: `没有读到“${title}”的条目。请检查 WIKIVOYAGE_URL。`,
        en: `It has no article on “${title}”. Check WIKIVOYAGE_URL.`,
      });
    }
    const advice = isUnidentified(config) ? NO_CONTACT : { zh: "", en: "" };
    return {
      zh: `Wikivoyage 的中英文版都响应正常。${advice.zh}`,
      en: `Wikivoyage answers in both languages.${advice.en}`,
    };
  });
}
