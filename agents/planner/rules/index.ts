// The rules, as one pipeline: terms, requests, arguments, memory, verdict. See docs/understanding.md.

import { MAX_STEPS } from "@/lib/conversation/coordinator/step";
import type { Reading, Situation } from "../../situation/situation";
import { readShown, withHold } from "./action-book";
import { findActionWords } from "./action-words";
import { bindAll } from "./bind/bind";
import { recall } from "./bind/carry";
import { settleLastDay } from "./bind/last-day";
import { linkDrafts } from "./bind/links";
import { oneStep, stepOf, toSteps } from "./bind/steps";
import { readOrders } from "./frames/orders";
import { type Learnt, readPreferences } from "./frames/preferences";
import { readQuestion } from "./frames/question";
import { findHabitWords } from "./habit-words";
import { readHistory } from "./history";
import { pastOf } from "./remembered";
import { findCues } from "./search/cues";
import { readUncued } from "./search/follow-up";
import { splitRequests } from "./search/requests";
import { shareAmong } from "./share";
import { isFiller } from "./terms/term";
import { readTerms } from "./terms/terms";
import { readWhole } from "./trip";
import { readWholeBooking } from "./trip/book";
import { isDoubtful, problemsIn, readChat, unappliedIn } from "./verdict";

/** Turns a message into a plan with no model, and says whether the plan explains all of it. */
export function readMessage(text: string, situation: Situation): Reading {
  if (!situation.registry.skills.some(({ personal }) => personal)) {
    const read = (words: string): Reading =>
      readWhole(words, situation, readSearches) ?? readSearches(words, situation);
    return readQuestion(text, situation, read) ?? read(text);
  }
  const habits = findHabitWords(text);
  const past = readHistory(text, habits, situation);
  const learnt = past ? undefined : readPreferences(text, habits, situation);
  return past ?? (learnt ? withLearning(learnt, text, situation) : readActions(text, situation));
}

function withLearning({ args, rest }: Learnt, text: string, situation: Situation): Reading {
  // What is remembered may also answer the open question: "I live in Chengdu".
  const isAnswer = situation.memory.steps.some(({ missing }) => missing.length > 0) && args.home !== undefined;
  const others = readActions(isAnswer ? text : rest, situation);
  if (others.steps.length === 0 || others.steps.length === MAX_STEPS) {
    const isExplained = others.sure || readTerms(rest, situation).every(isFiller);
    return { ...oneStep("remember", args), sure: isExplained };
  }
  return { ...others, steps: [...others.steps, stepOf(`s${others.steps.length + 1}`, "remember", args)] };
}

function readActions(text: string, situation: Situation): Reading {
  const read = (words: string): Reading => readRequests(words, situation);
  return readQuestion(text, situation, read) ?? read(text);
}

function readRequests(text: string, situation: Situation): Reading {
  const words = findActionWords(text);
  return (
    readOrders(text, words, situation) ??
    readWholeBooking(text, words, situation) ??
    readShown(text, words, situation) ??
    readWhole(text, situation, readSearches) ??
    withHold(readSearches(text, situation), text, words, situation)
  );
}

function readSearches(text: string, situation: Situation): Reading {
  const scene = { ...situation, text, ...pastOf(situation) };
  const terms = readTerms(text, situation);
  const requests = splitRequests(terms, findCues(terms, scene), scene.open);
  const drafts = requests.length > 0 ? bindAll(requests, scene) : readUncued(terms, scene);
  if (drafts.length === 0) return readChat(terms);

  const shown = situation.memory.shown?.flatMap(({ codes }) => codes) ?? [];
  for (const draft of drafts) {
    draft.hasOwnRoute = draft.terms.some(
      ({ value, used }) => used && value?.type === "code" && !shown.includes(value.code),
    );
  }
  linkDrafts(drafts);
  if (requests.length > 1) shareAmong(drafts, scene);
  for (const draft of drafts) {
    recall(draft, scene);
    settleLastDay(draft, scene.today);
  }

  const steps = toSteps(drafts);
  const unapplied = unappliedIn(text, terms);
  const sure = unapplied.length === 0 && !drafts.some((draft) => isDoubtful(draft, scene));
  return { steps, sure, unapplied, problems: problemsIn(terms) };
}
