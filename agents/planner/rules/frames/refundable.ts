// Reads "a hotel with free cancellation". No keyword finds that, so the search is followed by the cancellation terms of
// its results.
import { createLexicon } from "@/lib/conversation/language/lexicon";
import { phrases } from "@/lib/platform/text/phrases";
import { isDate } from "../../terms/term";
import type { Entry } from "../../terms/terms";
import { signsIn, termsOf } from "../../terms/terms";
import { stepOf } from "../bind/steps";
import { type Frame, offers, without } from "./frame";
import { search } from "./search";

const WISHES = createLexicon([
  [
    phrases(`free cancellation, free cancelation, free to cancel, cancel for free, can cancel, refundable, fully refundable
      cancellable, cancelable, flexible cancellation, 免费取消 可以免费取消 能免费取消 可免费取消 可取消 可以取消的 能取消的 能退的 可退的 可以退的 免费退`),
    { kind: "fact", id: "terms" },
  ] satisfies Entry,
]);

export const refundable: Frame = (message) => {
  const signs = signsIn(message, WISHES).map((sign) => ({ ...sign, isFirm: true }));
  if (signs.length === 0 || !offers(message, "inspect")) return undefined;
  const terms = termsOf(message, signs);
  const wishes = terms.filter(({ start }) => signs.some((sign) => sign.start === start));
  const rest = terms.some((term) => term.place?.id ?? isDate(term)) ? without(message, wishes) : undefined;
  const found = rest && search(rest);
  const [step, other] = found?.steps ?? [];
  if (!found || !step || other || !message.registry.skill(step.skill).refer) return undefined;
  return {
    ...found,
    outranks: ["search"],
    terms: [...found.terms, ...wishes.map((term) => ({ ...term, used: true }))],
    steps: [step, { ...stepOf("inspect", { facts: ["terms"] }), id: "s2", after: [step.id] }],
  };
};
