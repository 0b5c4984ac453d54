// Fits the weights of the search in documents: a softmax over a document's sentences and silence, by AdaGrad.
import { readFileSync, writeFileSync } from "node:fs";
import { evidenceFor, type Signs } from "@/lib/travel/knowledge/evidence";
import { readDocument } from "@/lib/travel/knowledge/read-file";
import { LEAST_SCORE, scoreOf } from "@/lib/travel/knowledge/rerank";
import { share } from "../retrieval";
import { printTable } from "../table";
import { SHOPS } from "./shops";

const [ROUNDS, STEP, DECAY, FOLDS] = [8, 0.6, 0.001, 3];
/** A quotation that is no answer costs more than a silence. */
const UNANSWERABLE = 2;

interface Case {
  shop: number;
  isAnswerable: boolean;
  sentences: { signs: Signs; isRight: boolean }[];
}

async function readCases(): Promise<Case[]> {
  const parts = readFileSync("bench/knowledge/examples.txt", "utf8").split("\n=====\n").slice(1);
  const more = parts.map((part) => part.split("\n-----\n"));
  const shops = [...SHOPS, ...more.map(([text = "", questions = ""]) => ({ fileName: "terms.md", text, questions }))];
  const cases: Case[] = [];
  for (const [shop, { fileName, text, questions }] of shops.entries()) {
    const { title, passages } = await readDocument(fileName, Buffer.from(text));
    const candidates = passages.map(({ section, text }) => ({ document: title, section: section ?? null, text }));
    for (const line of questions.trim().split("\n")) {
      const [question = "", words = ""] = line.split("|");
      const sentences = evidenceFor(question, candidates).map(({ signs, clause }) => ({
        signs,
        isRight: words !== "" && clause.join("").includes(words),
      }));
      cases.push({ shop, isAnswerable: words !== "", sentences });
    }
  }
  return cases;
}

function slopeOf({ isAnswerable, sentences }: Case, weights: Signs): Signs {
  const odds = sentences.map((one) => ({ ...one, odds: Math.exp(scoreOf(one.signs, weights)) }));
  const all = odds.reduce((sum, one) => sum + one.odds, 1);
  const right = odds.reduce((sum, one) => sum + (one.isRight ? one.odds : 0), 0);
  const slope: Signs = {};
  for (const one of odds) {
    const error = ((one.isRight ? one.odds / right : 0) - one.odds / all) * (isAnswerable ? 1 : UNANSWERABLE);
    for (const [name, amount] of Object.entries(one.signs)) slope[name] = (slope[name] ?? 0) + error * amount;
  }
  return slope;
}

function fit(cases: Case[]): Signs {
  const weights: Signs = {};
  const squares: Signs = {};
  // Mixed, so that the last shop has no last word.
  const mixed = cases
    .filter(({ isAnswerable, sentences }) => !isAnswerable || sentences.some(({ isRight }) => isRight))
    .map((one, at) => ({ one, order: (at * 7919) % 1009 }))
    .sort((a, b) => a.order - b.order);
  for (let round = 0; round < ROUNDS; round++) {
    for (const { one } of mixed) {
      for (const [name, given] of Object.entries(slopeOf(one, weights))) {
        const slope = given - DECAY * (weights[name] ?? 0);
        squares[name] = (squares[name] ?? 1) + slope ** 2;
        const weight = (weights[name] ?? 0) + (STEP * slope) / Math.sqrt(squares[name]);
        // What a sentence lacks never speaks for it, nor what it has against it.
        weights[name] = /base|missing|elsewhere/.test(name) ? Math.min(weight, 0) : Math.max(weight, 0);
      }
    }
  }
  return weights;
}

export async function fitWeights(): Promise<void> {
  const cases = await readCases();
  const folds = Array.from({ length: FOLDS }, (_, fold) => fit(cases.filter(({ shop }) => shop % FOLDS !== fold)));
  const isRight = ({ shop, isAnswerable, sentences }: Case): boolean => {
    const [best] = sentences
      .map((one) => ({ ...one, score: scoreOf(one.signs, folds[shop % FOLDS]) }))
      .filter(({ score }) => score >= LEAST_SCORE)
      .sort((a, b) => b.score - a.score);
    return best ? best.isRight : !isAnswerable;
  };
  const figures = [true, false].map((wanted) =>
    share(
      cases.filter(({ isAnswerable }) => isAnswerable === wanted),
      isRight,
    ),
  );
  printTable(["Shops left out of the fit", "Right clause", "Silent when none answers"], [["Keywords", ...figures]]);
  const rounded = Object.entries(fit(cases)).map(([name, weight]) => [name, Number(weight.toFixed(2))] as const);
  const weights = Object.fromEntries(rounded.filter(([, weight]) => weight !== 0).sort());
  writeFileSync("lib/travel/knowledge/weights.json", `${JSON.stringify(weights, null, 2)}\n`);
}
