import type { Emit } from "@/lib/conversation/chat/events";
import type { Graph } from "@/lib/conversation/coordinator/graph";
import type { Plan, Prose } from "../situation/plan";
import type { Turn } from "../situation/situation";
import { WORDING } from "../situation/wording/wording";
import { aboutBundles } from "./bundles";
import { reuseOrWrite } from "./prose/reuse";
import { writeAdvice, writeProse } from "./prose/write";
import { alternativesFor, suggestionsFor } from "./suggestions";
import { caveats, findings, openQuestion, ownWords, question, setbacks } from "./template";
import { createWriter, type Writer } from "./writer";

/** Says what the cards cannot: by the template, with a model's checked prose where the plan asks for it. Gives that prose, if it was whole. */
export async function present(graph: Graph, plan: Plan, turn: Turn, emit: Emit): Promise<Prose | undefined> {
  const words = WORDING[turn.locale];
  const writer = createWriter((delta) => emit({ type: "text", delta }));
  const steps = graph.steps();
  writer.lines(plan.problems.map(({ said }) => words.impossibleDate(said)));

  let prose: Prose | undefined;
  if (steps.length > 0) prose = await report(graph, plan, turn, writer);
  else if (turn.signal.aborted) writer.lines([words.stopped]);
  else if (plan.reply === "advice") prose = await advise(graph, plan, turn, writer);
  else writer.lines([words.chat[plan.reply === "cards" || plan.reply === "prose" ? "off-topic" : plan.reply]]);

  const told = [...aboutBundles(graph, turn), ...ownWords(graph, turn)];
  writer.lines(told.flatMap(({ lines }) => lines));
  if (plan.fellBack) writer.lines([words.fellBack]);
  if (turn.signal.aborted) return undefined;
  const asked = steps.filter(({ insteadOf }) => !insteadOf);
  const hasAlternatives = !openQuestion(asked) && alternativesFor(graph, turn).length > 0;
  writer.lines(hasAlternatives ? [words.tryThese] : question(asked, turn));
  const suggestions = [...told.flatMap(({ answers = [] }) => answers), ...suggestionsFor(graph, turn)];
  if (suggestions.length > 0) emit({ type: "suggestions", suggestions });
  return prose;
}

async function report(graph: Graph, plan: Plan, turn: Turn, writer: Writer): Promise<Prose | undefined> {
  writer.lines(setbacks(graph, turn));

  const found = findings(graph, turn);
  const isAboutOrders = graph.steps().some(({ skill }) => turn.registry.skill(skill).givesOrders);
  const isQuoting = graph.results().some(({ skill, items }) => turn.registry.skill(skill).quotes && items.length > 0);
  const wantsProse =
    (plan.reply === "prose" || isQuoting) && !isAboutOrders && found.length > 0 && !turn.signal.aborted;
  const prose = wantsProse
    ? await reuseOrWrite(graph, plan, writer.run, (say) => writeProse(graph, plan, turn, say))
    : undefined;
  // Prose that lost a sentence may have lost its point, so the true figures follow it.
  if (!prose) {
    writer.lines(found);
    const unmet = plan.wishes.filter((wish) => turn.text.includes(wish));
    const { notApplied, leftOut } = WORDING[turn.locale];
    if (unmet.length > 0) writer.lines([found.length > 0 ? notApplied(unmet) : leftOut(unmet)]);
  }
  writer.lines(caveats(graph, turn));
  return prose;
}

async function advise(graph: Graph, plan: Plan, turn: Turn, writer: Writer): Promise<Prose | undefined> {
  const words = WORDING[turn.locale];
  let hasBegun = false;
  const marked = (sentence: string): void => {
    if (!hasBegun) writer.lines([words.generalKnowledge]);
    hasBegun = true;
    writer.run(sentence);
  };
  const prose = await reuseOrWrite(graph, plan, marked, (say) => writeAdvice(turn, say));
  if (!hasBegun) writer.lines([turn.signal.aborted ? words.stopped : words.noAdvice]);
  return prose;
}
