// The rules, as one pipeline: terms, requests, arguments, memory, verdict. See docs/understanding.md.
import type { Reading, Situation } from "../reading";
import { bind } from "./bind";
import { settleDates } from "./bind-dates";
import { findCues } from "./cues";
import { type Draft, get, type Remembered, type Request } from "./draft";
import { affected, isFollowUp, journeysFor } from "./follow-up";
import { linkDrafts } from "./links";
import { recall } from "./recall";
import { requestsOf } from "./remembered";
import { splitRequests } from "./requests";
import { shareAmong } from "./share";
import { isJourney } from "./slots";
import { toSteps } from "./steps";
import type { Term } from "./term";
import { readTerms } from "./terms";
import { hasDoubtfulPlace, problemsIn, readChat, unappliedIn } from "./verdict";

/** Turns a message into a plan with no model, and says whether the plan explains all of it. */
export function readMessage(text: string, situation: Situation): Reading {
  const { registry, memory } = situation;
  const terms = readTerms(text, situation);
  const open = requestsOf(memory.steps, registry);
  const past = [...requestsOf(memory.earlier.toReversed(), registry), ...open].reverse();
  const bindAll = (requests: Request[]): Draft[] => bindEach(requests, text, past, situation);

  const cued = splitRequests(terms, findCues(terms, registry.skills, open));
  const uncued = cued.length > 0 ? undefined : readUncued(terms, open, bindAll, situation);
  const drafts = uncued?.drafts ?? bindAll(cued.map((request) => withOpen(request, open)));
  if (drafts.length === 0) return readChat(terms);

  linkDrafts(drafts);
  if (cued.length > 1) shareAmong(drafts, situation);
  for (const draft of drafts) {
    recall(draft, past, situation);
    settleDates(draft, situation.today);
  }

  const steps = toSteps(drafts);
  const unapplied = unappliedIn(text, terms);
  const isGuess = uncued?.isGuess || drafts.some(hasDoubtfulPlace);
  return { steps, sure: unapplied.length === 0 && !isGuess, unapplied, problems: problemsIn(terms) };
}

function withOpen(request: Request, open: Remembered[]): Request {
  return { ...request, open: open.findLast(({ skill }) => skill === request.skill) };
}

function bindEach(requests: Request[], text: string, past: Remembered[], { today }: Situation): Draft[] {
  const journey = past.find(({ skill }) => isJourney(skill));
  const remembered = past.map((request) => get(request, "start")).find(Boolean);
  const drafts: Draft[] = [];
  for (const request of requests) {
    const previous = request.open ? undefined : drafts.at(-1);
    // After a request for a whole period, "that day" is for a pick to choose.
    const anchor = previous
      ? previous.end && !isJourney(previous.skill)
        ? undefined
        : get(previous, "start")
      : remembered;
    drafts.push(bind(request, { text, today, anchor, journey, isAlone: requests.length === 1 }));
  }
  return drafts;
}

/** With no cue, a message can only go on with the open request or name a route. */
function readUncued(
  terms: Term[],
  open: Remembered[],
  bindAll: (requests: Request[]) => Draft[],
  { registry }: Situation,
): { drafts: Draft[]; isGuess: boolean } {
  const journeys = open.some(({ skill }) => isJourney(skill)) ? [] : journeysFor(terms, registry.skills);
  const namesRoute = journeys.length > 0 && terms.some((term) => term.role === "origin");
  const followUps =
    !namesRoute && isFollowUp(terms, open) ? open.map((it) => ({ skill: it.skill, terms, open: it })) : [];
  const drafts = affected(bindAll(followUps));
  if (drafts.length > 0) return { drafts, isGuess: false };
  return { drafts: bindAll(journeys), isGuess: journeys.length > 1 };
}
