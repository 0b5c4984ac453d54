// A backup is gzipped JSON Lines: a header, and then batches of rows in Postgres's own text form, which loses nothing.
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { z } from "zod";
import { keyedDigest } from "@/lib/identity/privacy/keys";
import { AppError, hasCode, messageOf } from "@/lib/platform/errors";

export const FORMAT = "smartvoyage-backup";

const Header = z.object({
  format: z.literal(FORMAT),
  release: z.string(),
  schema: z.number(),
  madeAt: z.string(),
  /** A digest of APP_SECRET, by which a restore tells whether it has the secret that the data was written under. */
  secretCheck: z.string(),
  tables: z.array(z.string()),
});
export type Header = z.infer<typeof Header>;

const Batch = z.object({ table: z.string(), rows: z.array(z.string()) });
export type Batch = z.infer<typeof Batch>;

export const secretCheckOf = (secret: string): string => keyedDigest(secret, "token", FORMAT);

function unreadable(file: string, cause: unknown): AppError {
  const isSystems = hasCode(cause, "ENOENT", "EACCES", "EISDIR");
  const why = isSystems ? `cannot be read (${messageOf(cause)})` : "is not a SmartVoyage backup, or is damaged";
  return new AppError("invalid_request", `${file} ${why}.`, { cause });
}

/** The file's lines. If it was cut short or changed, gzip's checksum makes this throw by the end at the latest. */
async function* linesOf(file: string): AsyncGenerator<string> {
  // Not readline, which reads far ahead, and in later Nodes also breaks a line at U+2028.
  let rest = "";
  for await (const chunk of pipeline(createReadStream(file), createGunzip(), () => {}).setEncoding("utf8")) {
    const lines: string[] = chunk.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    yield* lines;
  }
  if (rest) throw new Error("Its last line is not whole.");
}

export async function readHeader(file: string): Promise<Header> {
  try {
    for await (const line of linesOf(file)) return Header.parse(JSON.parse(line));
    throw new Error("It is empty.");
  } catch (cause) {
    throw unreadable(file, cause);
  }
}

export async function* readBatches(file: string): AsyncGenerator<Batch> {
  try {
    const lines = linesOf(file);
    await lines.next();
    for await (const line of lines) yield Batch.parse(JSON.parse(line));
  } catch (cause) {
    throw unreadable(file, cause);
  }
}
