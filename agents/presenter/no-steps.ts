import { inFocus } from "@/lib/conversation/chat/screen";
import type { Brief, BriefKey } from "@/lib/conversation/coordinator/brief";
import { BRIEF_ARGS, BRIEF_KEYS } from "@/lib/conversation/coordinator/brief";
import { formatArg } from "@/lib/conversation/coordinator/format-arg";
import type { ReplyLines, Suggestion } from "@/lib/conversation/coordinator/step";
import type { Topic } from "@/lib/conversation/language/words/topics";
import { TOPICS } from "@/lib/conversation/language/words/topics";
import type { Text } from "@/lib/platform/locale";
import { joinSentences } from "@/lib/platform/locale";
import type { Plan } from "../situation/plan";
import type { Situation } from "../situation/situation";
import { WORDING } from "../situation/wording";
import { NEXT_WORDING } from "./next-wording";

const MAX_TAPS = 5;

/** The reply to a message that ran no step: small talk, facts for the brief, or a topic that no search serves. */
export function withoutSteps(
  { reply, brief: changed }: Pick<Plan, "reply" | "brief">,
  situation: Situation,
): ReplyLines {
  const { locale } = situation;
  const brief = changed ?? situation.brief;
  const then = (lines: Text[], taps: string[]): ReplyLines => ({
    lines: lines.map((line) => line[locale]),
    answers: taps.slice(0, MAX_TAPS).map((text) => ({ text })),
  });
  const taps = nextTaps(brief, situation).map(({ text }) => text);
  const examples = NEXT_WORDING.examples[locale];
  const known = briefInWords(brief, situation);
  const isNew = (city: string): boolean => city !== brief.from?.name && city !== brief.to?.name;

  if (reply === "noted" && !brief.to) {
    const ideas = NEXT_WORDING.ideas[locale].filter(isNew).map((city) => NEXT_WORDING.goTo(city)[locale]);
    const ask = joinSentences([known && NEXT_WORDING.noted(known)[locale], NEXT_WORDING.askTo[locale]], locale);
    return { ...then([], [NEXT_WORDING.suggest[locale], ...ideas]), lines: [ask ?? ""] };
  }
  if (reply === "noted") {
    if (brief.from) return then([NEXT_WORDING.noted(known), NEXT_WORDING.askWhat], taps);
    const origins = NEXT_WORDING.cities[locale].filter(isNew).map((city) => NEXT_WORDING.leaveFrom(city)[locale]);
    return then([NEXT_WORDING.noted(known), NEXT_WORDING.askFrom], [...origins.slice(0, 3), ...taps]);
  }
  if (reply === "unclear") {
    if (inFocus(situation.screen).length > 0)
      return then([NEXT_WORDING.unclearOfScreen], [...NEXT_WORDING.screenTaps[locale], ...taps]);
    return then([known ? NEXT_WORDING.unclearOf(known) : NEXT_WORDING.unclear], taps);
  }
  if (reply === "days" && brief.date) return then([NEXT_WORDING.topics.days], NEXT_WORDING.dayTaps[locale]);
  if (isTopic(reply)) return then([NEXT_WORDING.topics[reply]], reply === "outside" || brief.to ? taps : examples);
  if (reply === "dismissal" && situation.screen.orders.some(({ status }) => status === "held"))
    return then([WORDING.chat.dismissal, WORDING.stillHeld], []);
  if (reply === "thanks" || reply === "dismissal") return then([WORDING.chat[reply]], []);
  return then([WORDING.chat[reply === "greeting" || reply === "help" ? reply : "off-topic"]], examples);
}

/** What else can be looked up for this trip. */
export function nextTaps({ from, to }: Brief, { locale }: Situation): Suggestion[] {
  const taps = to ? NEXT_WORDING.tapsFor(to.name, Boolean(from)) : NEXT_WORDING.examples;
  return taps[locale].map((text) => ({ text }));
}

export const isTopic = (reply: string): reply is Topic => Object.hasOwn(TOPICS, reply);

/** The brief in one line: "from Wuhan to Sanya; Sat, Jan 9; 4 people". */
function briefInWords(brief: Brief, { locale, today }: Situation): string {
  const say = (key: BriefKey): string | undefined =>
    brief[key] === undefined ? undefined : formatArg(BRIEF_ARGS, key, brief[key], locale, today);
  return NEXT_WORDING.brief(Object.fromEntries(BRIEF_KEYS.map((key) => [key, say(key)])))[locale];
}
