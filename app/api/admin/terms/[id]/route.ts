import { readTerms, Scope } from "@/lib/operator/desk/terms";
import { parseInput } from "@/lib/platform/errors";
import { readQuery } from "../../../http";
import { deskRoute } from "../../desk-route";

/** The id is a kind, and the query may have a product's `code`. */
export const GET = deskRoute(({ request, runtime, id }) => {
  const { code } = readQuery(request, Scope.pick({ code: true }));
  return readTerms(runtime.db, parseInput(Scope, { kind: id, code }));
});
