import { readJson } from "@/app/api/http";
import { listTerms, readTerms, setTerms, TermsEdit } from "@/lib/operator/desk/terms";
import { deskRoute } from "../desk-route";

export const GET = deskRoute(({ runtime }) => listTerms(runtime.db));

export const PUT = deskRoute(async ({ request, runtime, actor }) => {
  const edit = await readJson(request, TermsEdit);
  await setTerms(runtime, actor, edit);
  return readTerms(runtime.db, edit);
});
