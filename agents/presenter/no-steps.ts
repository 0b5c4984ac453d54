import { inFocus } from "@/lib/conversation/chat/screen";
import type { Brief, BriefKey } from "@/lib/conversation/coordinator/brief";
import { BRIEF_ARGS, BRIEF_KEYS } from "@/lib/conversation/coordinator/brief";
import { formatArg } from "@/lib/conversation/coordinator/format-arg";
import type { ReplyLines, Suggestion } from "@/lib/conversation/coordinator/step";
import type { Topic } from "@/lib/conversation/language/words/topics";
import { TOPICS } from "@/lib/conversation/language/words/topics";
import { joinSentences } from "@/lib/platform/locale";
import type { Plan } from "../situation/plan";
import type { Situation } from "../situation/situation";
import { WORDING } from "../situation/wording/wording";
import { NEXT_WORDING } from "./next-wording";

const MAX_TAPS = 5;

export function withoutSteps(
  { reply, brief: changed }: Pick<Plan, "reply" | "brief">,
  situation: Situation,
): ReplyLines {
  const { locale } = situation;
  const brief = changed ?? situation.brief;
  const words = NEXT_WORDING[locale];
  const then = (lines: string[], taps: string[]): ReplyLines => ({
    lines,
    answers: taps.slice(0, MAX_TAPS).map((text) => ({ text })),
  });
  const others = words.cities.filter((city) => city !== brief.from?.name && city !== brief.to?.name);
  const taps = nextTaps(brief, situation).map(({ text }) => text);
  const known = briefInWords(brief, situation);
  if (reply === "noted" && !brief.to) {
    const ideas = words.ideas.filter((city) => city !== brief.from?.name).map(words.goTo);
    const ask = joinSentences([known && words.noted(known), words.askTo], locale) ?? words.askTo;
    return then([ask], [words.suggest, ...ideas]);
  }
  if (reply === "noted") {
    return brief.from
      ? then([words.noted(known), words.askWhat], taps)
      : then([words.noted(known), words.askFrom], [...others.slice(0, 3).map(words.leaveFrom), ...taps]);
  }
  if (reply === "unclear") {
    const hasRows = inFocus(situation.screen).length > 0;
    return then(
      [hasRows ? words.unclearOfScreen : known ? words.unclearOf(known) : words.unclear],
      hasRows ? [...words.screenTaps, ...taps] : taps,
    );
  }
  if (reply === "days" && brief.date) return then([words.topics[reply]()], words.dayTaps);
  if (isTopic(reply)) return then([words.topics[reply]()], reply === "outside" || brief.to ? taps : words.examples);
  const talk =
    reply === "greeting" || reply === "thanks" || reply === "help" || reply === "dismissal" ? reply : "off-topic";
  return then([WORDING[locale].chat[talk]], talk === "thanks" || talk === "dismissal" ? [] : words.examples);
}

/** What else can be looked up for this trip. */
export function nextTaps({ from, to }: Brief, { locale }: Situation): Suggestion[] {
  const words = NEXT_WORDING[locale];
  return (to ? words.tapsFor(to.name, Boolean(from)) : words.examples).map((text) => ({ text }));
}

export const isTopic = (reply: string): reply is Topic => Object.hasOwn(TOPICS, reply);

/** "Wuhan → Sanya, Sat, Jan 9, 4 people". */
function briefInWords(brief: Brief, { locale, today }: Situation): string {
  const say = (key: BriefKey): string | undefined =>
    brief[key] === undefined ? undefined : formatArg(BRIEF_ARGS, key, brief[key], locale, today);
  return NEXT_WORDING[locale].brief(Object.fromEntries(BRIEF_KEYS.map((key) => [key, say(key)])));
}
