import assert from "node:assert/strict";
import { median } from "../median";
import type { Stage } from "./stage";
import { SCREEN_QUESTION, type Workload } from "./workloads";

/** Told of each result as soon as a page could draw it. */
export type OnCard = (subject: string, args: Record<string, unknown>, trains?: Train[]) => void;

interface Train {
  code: string;
  arrives: string;
}

export interface Contender {
  name: string;
  /** Gives the final answer. A message starts a new conversation, unless it is a follow-up to the last. */
  answer(message: string, onCard: OnCard, isFollowUp?: boolean): Promise<string>;
}

export interface Figures {
  totalMs: number;
  firstCardMs: number;
  modelCalls: number;
  promptChars: number;
  outputTokens: number;
}

/** Each figure's median. */
export async function measure(
  contender: Contender,
  workload: Workload,
  stage: Stage,
  { warmUps, runs, mayReuseForecast = false }: { warmUps: number; runs: number; mayReuseForecast?: boolean },
): Promise<Figures> {
  console.error(`${workload.title}: ${contender.name}`);
  const all: Figures[] = [];
  while (all.length < warmUps + runs) all.push(await runOnce(contender, workload, stage, mayReuseForecast));
  const middle = (figure: keyof Figures): number => median(all.slice(warmUps).map((run) => run[figure]));
  return {
    totalMs: middle("totalMs"),
    firstCardMs: middle("firstCardMs"),
    modelCalls: middle("modelCalls"),
    promptChars: middle("promptChars"),
    outputTokens: middle("outputTokens"),
  };
}

/** The medians for a question about what `workload` has just shown. Throws unless it is answered rightly with no search. */
export async function measureScreenQuestion(
  contender: Contender,
  workload: Workload,
  stage: Stage,
  { warmUps, runs }: { warmUps: number; runs: number },
): Promise<Pick<Figures, "totalMs" | "modelCalls">> {
  console.error(`A question about the screen: ${contender.name}`);
  const [times, calls]: [number[], number[]] = [[], []];
  while (times.length < warmUps + runs) {
    let second: Train | undefined;
    await contender.answer(workload.message, (_subject, _args, trains) => {
      second ??= trains?.[1];
    });
    await stage.takeCalls();
    const started = performance.now();
    const answer = await contender.answer(SCREEN_QUESTION, () => assert.fail("nothing must be searched for"), true);
    times.push(performance.now() - started);
    calls.push((await stage.takeCalls()).model.length);
    assert.ok(second && answer.includes(second.code) && answer.includes(second.arrives), `wrong answer: ${answer}`);
  }
  return { totalMs: median(times.slice(warmUps)), modelCalls: median(calls.slice(warmUps)) };
}

/** Throws unless the turn did all its work, since a wrong turn can be as quick as it likes. */
async function runOnce(
  contender: Contender,
  { message, lookUps, plan }: Workload,
  stage: Stage,
  mayReuseForecast: boolean,
): Promise<Figures> {
  const cards: { search: string; ms: number }[] = [];
  const started = performance.now();
  const answer = await contender.answer(message, (subject, args) => {
    cards.push({ search: describe(subject, args), ms: performance.now() - started });
  });
  const totalMs = performance.now() - started;
  const { model, forecasts } = await stage.takeCalls();
  const outputs = model.flatMap((call) => call.outputs);

  const wanted = lookUps.map(({ subject, args }) => describe(subject, args));
  assert.deepEqual(cards.map(({ search }) => search).sort(), wanted.sort());
  assert.ok(forecasts === 1 || mayReuseForecast, "the turn must wait for the forecast once");
  assert.notEqual(answer, "", "there must be an answer");
  const lastWords = outputs.at(-1)?.text;
  const isTemplate = !lastWords || (lastWords === JSON.stringify(plan) && !plan.reply);
  assert.ok(isTemplate || answer.includes(lastWords), `the model's prose must be shown whole, but got: ${answer}`);

  return {
    totalMs,
    firstCardMs: cards[0]?.ms ?? Number.NaN,
    modelCalls: model.length,
    promptChars: model.reduce((sum, { promptChars }) => sum + promptChars, 0),
    outputTokens: outputs.reduce((sum, { tokens }) => sum + tokens, 0),
  };
}

function describe(subject: string, { city, from, to, date, endDate }: Record<string, unknown>): string {
  const nameOf = (value: unknown): unknown => Object(value).name ?? value;
  return [subject, city, from, to, date, endDate].filter(Boolean).map(nameOf).join(" ");
}
