import { readJson } from "@/app/api/http";
import { issueOrder, quoteIssue } from "@/lib/travel/booking/issue";
import { IssueRequest } from "@/lib/travel/booking/supply";
import { deskRoute } from "../../../desk-route";

export const maxDuration = 300;

export const GET = deskRoute(({ runtime, actor, id }) => quoteIssue(runtime, actor, id));

export const POST = deskRoute(async ({ request, runtime, actor, id, locale }) =>
  issueOrder(runtime, actor, id, await readJson(request, IssueRequest), locale),
);
