import { z } from "zod";
import { parseInput } from "@/lib/platform/errors";
import { userText } from "@/lib/platform/text/user-text";
import { isSetUp, readShop } from "@/lib/travel/shop";
import { PAGE_KINDS } from "@/lib/travel/storefront/paths";
import { pagesAmong } from "@/lib/travel/storefront/product-page";
import { route } from "../http";

const Query = z.object({ kind: z.enum(PAGE_KINDS), codes: z.array(userText(200)).max(50) });

export const GET = route(async ({ url }, runtime) => {
  const query = new URL(url).searchParams;
  const { kind, codes } = parseInput(Query, { kind: query.get("kind"), codes: query.getAll("code") });
  return Response.json(isSetUp(await readShop(runtime.db)) ? await pagesAmong(runtime, kind, codes) : []);
});
