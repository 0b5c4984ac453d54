import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Config, readConfig } from "@/lib/platform/config";
import { modelsFolderOf } from "@/lib/platform/embedding/local/model";
import { openRuntime, type Runtime } from "@/lib/runtime";
import { createPostgresDatabase } from "@/test/database";

/** Your settings on a database that is gone afterwards: an embedded one, or a new one on the server at DATABASE_URL. */
export async function withScratchRuntime<Result>(
  use: (runtime: Runtime) => Promise<Result>,
  settings: Partial<Config> = {},
): Promise<Result> {
  const config = readConfig();
  const folder = await mkdtemp(join(tmpdir(), "smartvoyage-bench-"));
  const server = config.DATABASE_URL ? await createPostgresDatabase(config.DATABASE_URL) : undefined;
  const scratch = { DATA_DIR: folder, DATABASE_URL: server?.url, EMBEDDING_DIR: modelsFolderOf(config) };
  try {
    const runtime = await openRuntime({ ...config, ...scratch, SAMPLE_DATA: false, ...settings });
    return await use(runtime).finally(runtime.close);
  } finally {
    await server?.drop();
    await rm(folder, { recursive: true });
  }
}
