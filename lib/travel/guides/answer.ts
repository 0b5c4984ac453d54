// A question about a place: from the guide or, without it, from whatever else there is.
import { joinSentences, type Locale, type Text } from "@/lib/platform/locale";
import { escapeMarkdown } from "@/lib/platform/text/markdown";
import { squashed } from "@/lib/platform/text/normalise";
import { altitudeOf, bestMonths, portraitOf, usualWeather } from "../destinations/usual";
import { findSights } from "../inventory/sights";
import { citationOf, HEADING_MARK } from "../knowledge/cite";
import { searchKnowledge } from "../knowledge/search";
import { documentsInUse } from "../knowledge/store";
import { cityOf, findPlace, placeById } from "../places";
import { ancestorsOf } from "../places/hierarchy";
import { faultOf } from "../providers/guard";
import type { Found } from "../result";
import type { TravelRuntime } from "../runtime";
import { CHECK_ENTRY_RULES, GUIDE_SOURCE, GUIDE_TOPICS, type GuidePassage, type GuideTopic, LICENCE } from "./api";
import { type Article, type Paragraph, pageUrl, titleOf } from "./article";
import { articleOn, editionsFor, listingsIn, type Subject } from "./library";
import { IS_LISTED } from "./listings";
import { excerptOf, isOn, monthsIn, type Question, rank, readQuestion, topicOf } from "./passages";
import { TOPIC_RULES } from "./topics";
import { isGuideOn } from "./wikivoyage";

export interface GuideQuery {
  /** A city, a region or a country. */
  place: string;
  topic?: GuideTopic;
  question?: string;
}

interface Asked {
  topic: GuideTopic;
  text: string;
  place: Subject;
  /** The places whose articles may answer, the likeliest first. */
  subjects: Subject[];
  /** The names of the airport, sight or district in the place that was asked about. */
  spot?: string[];
  locale: Locale;
}

interface Reading {
  article: Article;
  subject: Subject;
  asOf: string;
  question: Question;
  ranked: Paragraph[];
  answers: boolean;
}

const MAX = { paragraphs: 3, besideListings: 2, listings: 5, sights: 6 };
const WANTS_A_TABLE = /restaurant|where\b.*\beat|places? to eat|餐[厅馆]|饭[店馆]|馆子|哪[里儿家]?.*吃/i;

const ELDERS = /senior|elder|older|parents|walking|走|老人|父母|爸妈/i;
const CROWDS = /crowd|busy|人多|挤/i;

const WORDS = {
  credit: (title: string, edited: string): Text => ({
    zh: `摘自维基导游“${title}”（${LICENCE.name}），该页最后编辑于 ${edited}`,
    en: `From Wikivoyage's “${title}” (${LICENCE.name}), last edited ${edited}`,
  }),
  inEnglish: { zh: "中文版没有这部分内容，以上是英文版的原文", en: "" },
  general: {
    zh: "指南没有提到你问的这一点，以上是它的一般说明",
    en: "The guide does not mention what you asked about, so this is its general advice",
  },
  whichPassport: {
    zh: "告诉我你持哪里的护照，我可以找对应的那一段",
    en: "Tell me which passport you hold, and I will look for its rule",
  },
  off: { zh: "本站没有开启旅行指南", en: "The travel guide is turned off on this site" },
  noArticle: (name: string): Text => ({
    zh: `维基导游没有“${name}”的条目`,
    en: `Wikivoyage has no article on “${name}”`,
  }),
  silent: (name: string, topic: string): Text => ({
    zh: `维基导游的“${name}”没有${topic}方面的内容`,
    en: `Wikivoyage's “${name}” has nothing on ${topic.toLowerCase()}`,
  }),
  link: (url: string): Text => ({ zh: `可以直接查看：${url}`, en: `You can read the page itself: ${url}` }),
  sights: { zh: "以上是本站收录的景点", en: "These are the sights that this site lists" },
  rough: {
    zh: "以上出自本站的目的地概览，只是大致情况",
    en: "This is from this site's own notes on places, which are only a rough guide",
  },
  noCrowds: {
    zh: "我没有客流数据，一般节假日和最佳季节人最多",
    en: "I have no figures on crowds, which are usually worst on public holidays and in the best months",
  },
  nearWhat: {
    zh: "告诉我想靠近哪个景点或区，我可以找那附近的酒店",
    en: "Name a sight or a district, and I will look for hotels near it",
  },
  sampleSights: { zh: "以上是示例数据中的景点", en: "These sights are sample data" },
  places: (isFood: boolean, names: string[]): Text => ({
    zh: `${isFood ? "找吃的可以去" : "可以去看"}${names.join("、")}`,
    en: `${isFood ? "For food, try" : "Sights include"} ${names.join(", ")}`,
  }),
};

function askedIn({ place: name, topic: given, question: text = "" }: GuideQuery, locale: Locale): Asked {
  const topic = given ?? topicOf(text);
  const found = findPlace(name);
  if (!found) {
    const place = { name: { zh: name, en: name } };
    return { topic, text, place, subjects: [place], locale };
  }
  const place = cityOf(found);
  // Hong Kong, Macau and Taiwan have entry rules and money of their own.
  const country = [place, ...ancestorsOf(place)].findLast((area) => area.country === place.country) ?? place;
  const subjects = [...new Set(TOPIC_RULES[topic].from.map((whose) => (whose === "country" ? country : place)))];
  return {
    topic,
    text,
    place,
    subjects,
    locale,
    spot: found === place || topic === "entry" ? [] : Object.values(found.name),
  };
}

/**
 * Reads articles until one answers the question. Failing that, it gives the first with something on the topic, or else
 * the first that exists.
 */
async function consult(
  runtime: TravelRuntime,
  { topic, text, subjects, spot, locale }: Asked,
): Promise<Reading | undefined> {
  const readings: Reading[] = [];
  try {
    for (const subject of subjects) {
      for (const language of editionsFor(locale)) {
        const { value: article, asOf } = await articleOn(runtime, subject, language);
        if (!article) continue;
        const question = readQuestion(topic, text, {
          names: Object.values(subject.name),
          country: subject.country,
          spot: subject === subjects[0] && subject.id && subject.kind !== "country" ? spot : [],
        });
        const reading = { article, subject, asOf, question, ...rank(question, article.paragraphs) };
        // A country's overview is used for one of its towns only if it covers the very subject asked about.
        const isAside = topic === "overview" && subject !== subjects[0];
        if (isAside && !(reading.answers && question.clues.some(({ isSubject }) => isSubject))) continue;
        if (reading.answers) return reading;
        readings.push(reading);
      }
    }
  } catch (error) {
    if (!readings.some(({ ranked }) => ranked.length > 0)) throw error;
  }
  return readings.find(({ ranked }) => ranked.length > 0) ?? readings[0];
}

function toPassage({ headings, url, text, listing }: Paragraph, { article, question }: Reading): GuidePassage {
  const from = { url, edited: article.edited, language: article.language };
  if (!listing)
    return { title: [titleOf(article), ...headings].join(HEADING_MARK), ...excerptOf(question, text), ...from };
  const { name, about = "", address, hours, price } = listing;
  const facts = [address, hours, price].filter(Boolean).join(" · ");
  const { quote } = excerptOf(question, about);
  return {
    title: name,
    text: [about, facts].filter(Boolean).join("\n"),
    quote: [name, quote.replace(/[.。]$/, ""), facts].filter(Boolean).join(" · "),
    ...from,
  };
}

/** The paragraphs to show. Food and sights also get a few listings, which a big city keeps on its districts' pages. */
async function paragraphsFor(
  runtime: TravelRuntime,
  reading: Reading,
  { topic, text }: Asked,
): Promise<Pick<Reading, "ranked" | "answers">> {
  const { article, subject, question, ranked, answers } = reading;
  if (topic !== "food" && topic !== "sights") return { ranked: ranked.slice(0, MAX.paragraphs), answers };
  const all = await listingsIn(runtime, article, subject.country).catch((error: unknown) => {
    faultOf(error);
    return article.paragraphs;
  });
  const described = all.filter(IS_LISTED[topic]).map((one) => ({ ...one, text: one.listing?.about ?? "" }));
  const named = described.filter(
    ({ listing }) => listing && listing.name.length > 2 && squashed(text).includes(squashed(listing.name)),
  );
  if (named.length > 0) return { ranked: named.slice(0, MAX.listings), answers: true };
  const listed = rank(
    question,
    described.filter((one) => one.text),
  );
  const prose = ranked.filter(({ listing }) => !listing).slice(0, MAX.besideListings);
  const places = listed.answers || !answers ? listed.ranked.slice(0, MAX.listings) : [];
  const areFirst = listed.answers && (!answers || WANTS_A_TABLE.test(text));
  return { ranked: areFirst ? [...places, ...prose] : [...prose, ...places], answers: answers || listed.answers };
}

/** What the table of destinations has on the topic. */
function fromNotes({ topic, text, place, spot, locale }: Asked): Omit<Found<GuidePassage>, "asOf"> | undefined {
  const known = placeById(place.id ?? "");
  if (!known) return undefined;
  const months = monthsIn(text);
  const isGeneral = !spot?.length && !isOn(topic, text);
  const notes: Partial<Record<GuideTopic, () => string | undefined>> = {
    climate: () => joinSentences([usualWeather(known, months, locale), bestMonths(known, locale)], locale),
    overview: () => (isGeneral ? portraitOf(known, locale) : undefined),
    health: () => (/altitude|高反|高原|海拔/i.test(text) ? altitudeOf(known, locale) : undefined),
    days: () => portraitOf(known, locale, "days"),
    company: () => portraitOf(known, locale, ELDERS.test(text) ? "elders" : "kids"),
  };
  const note = notes[topic]?.();
  if (!note) return undefined;
  const title = [known.name[locale], GUIDE_TOPICS[topic].label[locale]].join(HEADING_MARK);
  const notice = joinSentences([CROWDS.test(text) && WORDS.noCrowds[locale], WORDS.rough[locale]], locale);
  return { sources: [], items: [{ title, text: note, quote: note }], notice };
}

/**
 * An answer without the guide: from the shop's own documents, the table of destinations, or our list of sights. The
 * sample's documents are made up, so they are never used.
 */
async function withoutGuide(runtime: TravelRuntime, asked: Asked): Promise<Omit<Found<GuidePassage>, "asOf">> {
  const { topic, text, place, locale } = asked;
  const name = place.name[locale];
  if ((await documentsInUse(runtime, locale)).source === "operator") {
    const question = text.trim() || GUIDE_TOPICS[topic].label[locale];
    const found = await searchKnowledge(runtime, question.includes(name) ? question : `${name} ${question}`, locale);
    const items = found.items.map((one) => ({ title: citationOf(one, locale), text: one.text, quote: one.quote }));
    if (items.length > 0) return { sources: found.sources, items, notice: found.notice };
  }
  const noted = fromNotes(asked);
  if (noted) return noted;
  const isGeneral = !readQuestion(topic, text).clues.some(({ isSubject }) => isSubject);
  if (!place.id || !isGeneral || !["overview", "sights", "food"].includes(topic)) return { sources: [], items: [] };
  const sights = (await findSights(runtime, place.id, topic === "food" ? "美食" : ""))
    .map(({ sight }) => sight)
    .sort((a, b) => (b.rating ?? 0) - (a.rating ?? 0))
    .slice(0, MAX.sights);
  const [first] = sights;
  if (!first) return { sources: [], items: [] };
  const list = WORDS.places(
    topic === "food",
    sights.map((sight) => sight.name[locale]),
  )[locale];
  return {
    sources: [first.source],
    items: [
      {
        title: [name, GUIDE_TOPICS[topic === "food" ? topic : "sights"].label[locale]].join(HEADING_MARK),
        text: list,
        quote: list,
      },
    ],
    notice: first.source === "sample" ? WORDS.sampleSights[locale] : WORDS.sights[locale],
  };
}

/**
 * Answers a question about a place. It does not fail when the guide cannot be read: the notice then says why, and links
 * the page.
 */
export async function askGuide(
  runtime: TravelRuntime,
  query: GuideQuery,
  locale: Locale,
): Promise<Found<GuidePassage>> {
  const asked = askedIn(query, locale);
  const {
    topic,
    subjects: [first = asked.place],
  } = asked;
  const caution = topic === "entry" && CHECK_ENTRY_RULES[locale];
  let why = WORDS.off[locale];
  let page: Pick<Article, "title" | "language"> | undefined = { title: first.name[locale], language: locale };
  try {
    const reading = isGuideOn(runtime.config) ? await consult(runtime, asked) : null;
    const { ranked: paragraphs = [], answers } = reading ? await paragraphsFor(runtime, reading, asked) : {};
    // Our notes on the city itself beat a passage about its country, or one that misses the question.
    const noted = (!answers || reading?.subject !== first) && paragraphs.length > 0 && fromNotes(asked);
    if (noted) return { ...noted, asOf: runtime.now().toISOString() };
    if (reading && paragraphs.length > 0) {
      const { article, asOf } = reading;
      const known = placeById(asked.place.id ?? "");
      const notes = [
        !answers && WORDS.general[locale],
        topic === "climate" && known && usualWeather(known, monthsIn(asked.text), locale),
        article.language !== locale && WORDS.inEnglish[locale],
        WORDS.credit(escapeMarkdown(titleOf(article)), article.edited)[locale],
        caution,
        reading.question.isPassportOpen && WORDS.whichPassport[locale],
      ];
      const items = paragraphs.map((paragraph) => toPassage(paragraph, reading));
      return { sources: [GUIDE_SOURCE], asOf, items, notice: joinSentences(notes, locale) };
    }
    const name = escapeMarkdown(first.name[locale]);
    if (reading !== null) {
      why = reading ? WORDS.silent(name, GUIDE_TOPICS[topic].label[locale])[locale] : WORDS.noArticle(name)[locale];
      page = reading?.article;
    }
  } catch (error) {
    why = faultOf(error).say(locale);
  }
  const { notice, ...found } = await withoutGuide(runtime, asked);
  // Few articles cover these two topics, so the notice does not say that the guide has nothing.
  if (found.items.length > 0 && (topic === "days" || topic === "company"))
    return { ...found, asOf: runtime.now().toISOString(), notice };
  const url = page && pageUrl(page);
  return {
    ...found,
    asOf: runtime.now().toISOString(),
    notice: [
      joinSentences([notice, why, caution, topic === "stay" && WORDS.nearWhat[locale]], locale),
      url && WORDS.link(url)[locale],
    ]
      .filter(Boolean)
      .join("\n"),
    unpriced: page && url ? [{ source: GUIDE_SOURCE, title: titleOf(page), url }] : undefined,
  };
}
