// Wishes that nothing on sale and no rule can meet, so that only the shop's staff can help.
import { normalise } from "@/lib/platform/text/normalise";
import type { ShopFront } from "../situation/shop";
import type { Reading, Turn } from "../situation/situation";

const WANTS_ENGLISH =
  /\b(?:(?:say|put|write|repeat|explain|have|get|send) (?:that|this|it)(?: again)? in|(?:that|this|it)(?: mean| say)? in|translat\w+(?: \w+){0,3} (?:in)?to) english\b|\b(?:can'?t|cannot|don'?t|do not) (?:read|understand) (?:any |the )?(?:chinese|mandarin)\b|\btranslate (?:that|this|it)\b|^\W*(?:in )?english,? please\b|^\W*in english\W*$/;
const CHARTER =
  /(?<![不含])包(?:[一两]?[个辆台])车|(?<![不含包团价费])包车(?![费票位接])|[带配]司机|\b(?:private|own) (?:driver|car)\b|\b(?:car|van) (?:with|and) (?:a )?driver\b|\bhire a driver\b|\bchauffeur/;
const OFFERS_CHARTER = /包车|司机|driver|chauffeur|charter/i;

/** Neither is sure, since a model can translate, and may know better what is meant. */
export async function forStaff({ steps }: Reading, { text }: Turn, shop: ShopFront): Promise<Reading | undefined> {
  const plain = normalise(text);
  const nothing = { steps: [], sure: false, unapplied: [], wishes: [], problems: [] };
  // "I can't read Chinese. Any tours in March?" asks for tours.
  const searches =
    /\b(?:tours?|trips?|hotels?|rooms?)\b/.test(plain) && steps.some(({ skill }) => skill !== "knowledge");
  if (WANTS_ENGLISH.test(plain) && !searches) return { ...nothing, chat: "translation" };
  if (!CHARTER.test(plain)) return undefined;
  const [{ named, kinds, hasOthers }, passage] = await Promise.all([shop.goods(), shop.ask(text)]);
  const written = [passage?.quote, ...named.tour.map(({ words }) => words)].join();
  if (hasOthers || kinds.includes("car") || passage?.origin === "answer" || OFFERS_CHARTER.test(written))
    return undefined;
  return { ...nothing, chat: "charter" };
}
