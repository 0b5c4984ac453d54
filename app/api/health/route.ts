import { threads } from "@/db/schema/chat";
import { AppError } from "@/lib/platform/errors";
import { PRODUCT } from "@/lib/platform/product";
import { route } from "../http";

export const GET = route(async (_, { db, embedder, database, cache, config }) => {
  await db
    .select({ id: threads.id })
    .from(threads)
    .limit(1)
    .catch((cause: unknown) => {
      throw new AppError("unavailable", "The database does not answer.", { cause });
    });
  return Response.json({
    status: "ok",
    version: PRODUCT.version,
    database,
    cache: cache.kind,
    model: config.LLM_MODEL ?? null,
    embedder: embedder ? { model: embedder.model, ...embedder.status() } : null,
    search: embedder?.ready() ? "hybrid" : "keywords",
  });
});
