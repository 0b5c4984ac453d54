import type { Locale, Text } from "@/lib/platform/locale";
import type { BaseRuntime } from "@/lib/platform/runtime";
import type { Criteria } from "../catalogue/criteria";
import type { Offer } from "../catalogue/offer";
import type { ProviderFault } from "../providers/guard";
import type { Found } from "../result";
import type { Answer } from "./live";
import { operatorSells, sourceFor } from "./on-sale";

const MAX_UNPRICED = 8;

const offersMissing = (fault: ProviderFault): Text => ({
  zh: `${fault.say("zh")}，结果中没有它的报价。`,
  en: `${fault.say("en")}, so its offers are missing.`,
});
const UNPRICED: Text = {
  zh: "另有一些未公布时间，可在卖家的页面查看。",
  en: "Some are listed with no time; the seller's own page has the details.",
};

/** Fails the search when every source that it has is a provider that failed. */
export async function requireOneSource(runtime: BaseRuntime, { query }: Criteria, answers: Answer[]): Promise<void> {
  const fault = answers.every((answer) => answer.fault) && answers[0]?.fault;
  if (fault && !(await operatorSells(runtime, query.kind))) throw fault;
}

/** The sources of the offers shown (with none, the sources that were asked), and the time of the oldest answer. */
export async function provenanceOf(
  runtime: BaseRuntime,
  { query, now }: Criteria,
  items: Pick<Offer, "source">[],
  answers: Answer[],
): Promise<Pick<Found, "sources" | "asOf" | "unpriced">> {
  const unpriced = answers.flatMap((answer) => answer.unpriced ?? []).slice(0, MAX_UNPRICED);
  const shown = [...new Set([...items, ...unpriced].map(({ source }) => source))];
  const asked = answers.filter(({ fault }) => !fault).map(({ source }) => source);
  const sources = [shown, asked].find((list) => list.length > 0) ?? (await sourceFor(runtime, query.kind));
  const times = answers.flatMap(({ source, asOf }) => (asOf && sources.includes(source) ? asOf : []));
  return { sources, asOf: times.sort()[0] ?? now.toISOString(), ...(unpriced.length > 0 && { unpriced }) };
}

/** Sentences for the notice: the providers' own remarks, and which providers failed. */
export function remarksOf(answers: Answer[], locale: Locale): (string | undefined)[] {
  return answers.flatMap(({ notice, fault, unpriced }) => [
    notice?.[locale],
    fault && offersMissing(fault)[locale],
    unpriced?.length ? UNPRICED[locale] : undefined,
  ]);
}
