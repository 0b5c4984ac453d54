// In a shop, tries the shop's documents and saved answers on a question that the turn left unanswered.
import type { Graph } from "@/lib/conversation/coordinator/graph";
import type { Step } from "@/lib/conversation/coordinator/step";
import { OF_THE_SHOP, WHAT_IF } from "@/lib/conversation/language/words/questions";
import { normalise } from "@/lib/platform/text/normalise";
import { SEARCH_KEY } from "@/lib/travel/knowledge/answers";
import { MAX_QUESTION, type Passage } from "@/lib/travel/knowledge/api";
import { isAsking, questionsIn, subjectsIn, topicsIn } from "@/lib/travel/knowledge/question";
import type { Plan } from "../situation/plan";
import { isSilent, type ShopFront, topicsBeside } from "../situation/shop";
import type { Turn } from "../situation/situation";
import { gapOf } from "./gap";
import { addStep, hasRoom } from "./reviewer";

/** Topics that a listing's own figures answer, so a document's figures could only contradict them. */
const LISTED = ["child", "infant", "minor", "age", "single", "deposit", "balance", "reschedule"];
/** Facts that the rules infer from words such as "when" and "how much", whatever the question is really about. */
const VAGUE = [
  "price",
  "when",
  "where",
  "duration",
  "programme",
  "terms",
  "phone",
  "hours",
  "details",
  "departure",
  "arrival",
];
/** Facts that come from stock or from an order, which no passage can stand in for. */
const LIVE_FACTS = ["total", "left", "departures", "balance", "status"];
const A_SUM = /\d ?[元块%折]|[¥$€£]|免费|半价|\bfree\b/;

/** Whether a passage is shown instead of the turn's own answer, beside it, or not at all. */
type Placing = "instead" | "beside" | false;

interface Consulted {
  /** The graph, without the steps whose answer the shop's passage replaces. */
  graph: Graph;
  plan: Plan;
}

export async function consultShop(graph: Graph, plan: Plan, turn: Turn, shop: ShopFront): Promise<Consulted> {
  const { text, registry, signal } = turn;
  const steps = graph.steps();
  const gap = gapOf(graph, plan, turn);
  const inspecting = steps.find(({ skill }) => skill === "inspect");
  const canAsk = registry.skills.some(({ id }) => id === "knowledge") && hasRoom(graph) && !signal.aborted;
  const isAsked = (query: string): boolean =>
    steps.some((step) => step.skill === "knowledge" && step.args.query === query);
  if (!canAsk || plan.reply === "charter" || plan.reply === "translation" || !(gap || inspecting))
    return { graph, plan };

  const written = gap && (await shop.questionFor(gap.key));
  if (plan.isConsulted && !written) return { graph, plan };
  const query = written ?? text.slice(0, MAX_QUESTION);
  const passage = await shop.ask(query);
  const placeFor = (found: Passage): Placing => {
    if (written || found.origin === "answer") return "instead";
    // An empty search keeps its own reply, and gets a passage only for a rule that was asked about beside it.
    if (gap?.key.startsWith(SEARCH_KEY))
      return isAsking(text) && topicsBeside(turn).length > 0 && !found.origin && "beside";
    return inspecting ? placeBesideListing(found, inspecting, graph.results().some(isSilent), turn) : "instead";
  };
  const part = passage && placeFor(passage);
  // A what-if needs a written rule: "what if too few sign up?" is not answered by the minimum group size.
  const isWhatIf = WHAT_IF.test(normalise(text)) && topicsIn(text).some((topic) => !LISTED.includes(topic));
  if (!part) return { graph, plan: inspecting && !gap && isWhatIf ? { ...plan, reply: "unanswered" } : plan };

  const isQuoted = graph.results().some(({ items }) => Object(items[0]).quote === passage?.quote);
  if (!isAsked(query) && !isQuoted) addStep(graph, { skill: "knowledge", args: { query } }, turn);
  await graph.settled();
  const isEmpty = ({ id, skill }: Step): boolean =>
    Boolean(registry.skill(skill).quotes) &&
    !graph.results().some(({ stepId, items }) => stepId === id && items.length > 0);
  const isLive = (inspecting?.args.facts as string[] | undefined)?.some((fact) => LIVE_FACTS.includes(fact));
  const isReplaced = (step: Step): boolean =>
    isEmpty(step) || (step.id === inspecting?.id && part === "instead" && !isLive);
  const gone = graph.steps().flatMap((step) => (isReplaced(step) ? step.id : []));
  return {
    graph: {
      ...graph,
      steps: () => graph.steps().filter(({ id }) => !gone.includes(id)),
      results: () => graph.results().filter(({ stepId }) => !gone.includes(stepId)),
    },
    plan: part === "instead" ? { ...plan, reply: "cards", wishes: [], problems: [] } : plan,
  };
}

/** Where a passage goes when a listing or an order was asked too. `silent` says that the listing had no answer. */
function placeBesideListing(passage: Passage, { args }: Step, silent: boolean, { text, screen }: Turn): Placing {
  const facts = (args.facts as string[] | undefined) ?? [];
  const topics = topicsIn(text);
  if (passage.origin === "terms") return false;
  if (facts.includes("payment")) return screen.orders.every(({ status }) => status === "held") && "instead";
  if (passage.origin === "details") {
    // The shop's own address must not pass for the address of a product that lists none.
    const isOfShop = [OF_THE_SHOP, /\byour?\b/].some((words) => words.test(normalise(text)));
    return isOfShop ? "instead" : silent && (facts.includes("where") ? "beside" : "instead");
  }
  if (silent) return "instead";
  // The cancellation fee on a given day is a whole answer. 退房 in such a question means canceling, not checking out.
  if (args.on) return topics.some((topic) => topic !== "checkOut" && !LISTED.includes(topic)) && "beside";
  // A phone number, a sight's price and a timetable's times and stops are whole answers.
  const isWhole =
    ["sight", "train", "flight"].includes(screen.cards[0]?.skill ?? "") && facts.every((fact) => VAGUE.includes(fact));
  if (facts.includes("phone") || isWhole) return false;
  if (facts.includes("price") && !A_SUM.test(passage.quote)) return topics.length > 0 && "beside";
  const subjects = subjectsIn(text).filter(({ subject, rank }) => subject && rank !== "aspect");
  // "Does a child's price include admission?" asks something narrower than what the tour includes.
  const isNarrower = args.about !== undefined && topics.length > 0 && subjects.length > 1;
  if (isNarrower || (topics.length > 0 && WHAT_IF.test(normalise(text)))) return "instead";
  // The listing has already said whether the price includes the thing asked about.
  if (
    (args.about ? facts.length === 0 : facts.join() === "excluded") &&
    questionsIn(text).length < 2 &&
    /[含包]|includ/.test(normalise(text))
  )
    return false;
  if (topics.every((topic) => LISTED.includes(topic))) return false;
  return !args.about && facts.every((fact) => VAGUE.includes(fact)) ? "instead" : "beside";
}
