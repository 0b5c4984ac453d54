import type { Step } from "@/lib/conversation/coordinator/step";
import { openQuestion } from "@/lib/conversation/coordinator/step";
import { normalise } from "@/lib/platform/text/normalise";
import type { Reading, Situation } from "../situation/situation";
import { stepOf } from "./rules/bind/steps";
import { skillsOf } from "./terms/term";
import { readTerms } from "./terms/terms";

/**
 * The steps to resume, if a remote agent asked the last question and this message answers it. Only the remote agent can
 * judge an answer, so any message counts as one unless it gives up or asks for another skill.
 */
export function stepsAnswered(text: string, reading: Reading, situation: Situation): Step[] | undefined {
  const { memory, registry } = situation;
  const waiting = memory.steps.filter(
    ({ state, skill }) => state === "input-required" && registry.skills.some(({ id }) => id === skill),
  );
  const asker = openQuestion(waiting)?.step;
  if (!asker?.question || reading.chat === "dismissal") return undefined;

  const cued = readTerms(text, situation).flatMap((term) => skillsOf(term, "cue").map(({ id }) => id));
  // A cue with no arguments, such as "by train", may well be an answer, so it is not taken for a new request.
  const isOtherRequest = ({ skill, args }: Step): boolean =>
    skill !== asker.skill &&
    (Boolean(registry.skill(skill).personal) || (cued.includes(skill) && Object.keys(args).length > 0));
  if (reading.steps.some(isOtherRequest)) return undefined;

  const isWaiting = (id: string): boolean => waiting.some((step) => step.id === id);
  return waiting.map(({ question, reason: _, ...step }) => ({
    ...step,
    state: "submitted",
    missing: question ? [] : step.missing,
    after: step.after.filter(isWaiting),
    picks: Object.fromEntries(Object.entries(step.picks ?? {}).filter(([, pick]) => isWaiting(pick.step))),
    answer: question && step.id === asker.id ? { text, ref: question.ref } : undefined,
  }));
}

const TRY_AGAIN =
  /^(?:(?:那|好的?|麻烦|请|帮我|ok|okay|please|then)[ ,]*){0,3}(?:再(?:试|来|订)一?[次下遍]|再试试|重试一?下?|try (?:it |that )?again|retry|again)(?:吧| please)?[ .!。]*$/;

/** The hold that has just failed, if the message only asks to try it again. */
export function stepsRetried(text: string, { memory: { failed } }: Situation): Step[] | undefined {
  return failed && TRY_AGAIN.test(normalise(text).trim()) ? [stepOf(failed.skill, failed.args)] : undefined;
}
