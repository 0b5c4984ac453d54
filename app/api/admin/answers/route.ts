import { addAnswer, listAnswers, NewAnswer } from "@/lib/travel/knowledge/answers";
import { readJson } from "../../http";
import { deskRoute } from "../desk-route";

export const GET = deskRoute(async ({ runtime }) => ({ answers: await listAnswers(runtime.db) }));

export const POST = deskRoute(async ({ request, runtime, actor }) =>
  addAnswer(runtime, actor, await readJson(request, NewAnswer)),
);
