import { createHash } from "node:crypto";
import { constants, createReadStream } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { bytesOf, type HubModel, type ModelFile, missingFiles, sizeOf } from "./model";

/** A connection that sends nothing for this long is given up. */
const STALL_MS = 60_000;

interface Download {
  hub: string;
  folder: string;
  signal: AbortSignal;
  /** Called with how many bytes of the whole model are on disk. */
  onProgress(bytes: number): void;
}

/** Fetches the model's missing files, resuming any that an earlier try left half done. A wrong checksum throws. */
export async function downloadModel(model: HubModel, { hub, folder, signal, onProgress }: Download): Promise<void> {
  await mkdir(folder, { recursive: true });
  const total = bytesOf(model.files);
  for (const file of missingFiles(folder, model)) {
    const before = total - bytesOf(missingFiles(folder, model));
    const url = `${hub.replace(/\/+$/, "")}/${model.id}/resolve/${model.revision}/${file.name}`;
    const path = join(/* turbopackIgnore: true */ folder, file.name);
    const part = `${path}.part`;
    if (sizeOf(part) < file.bytes) await fetchRest(url, part, file, signal, (bytes) => onProgress(before + bytes));
    if ((await sha256Of(part, signal)) !== file.sha256) {
      await rm(part);
      throw new Error(`${file.name} does not match its checksum`);
    }
    await rename(part, path);
  }
}

async function fetchRest(
  url: string,
  part: string,
  { name, bytes }: ModelFile,
  stop: AbortSignal,
  onBytes: (bytes: number) => void,
): Promise<void> {
  const stalled = new AbortController();
  const watchdog = setTimeout(() => stalled.abort(new Error(`${name} stopped arriving`)), STALL_MS);
  const handle = await open(part, constants.O_CREAT | constants.O_WRONLY);
  try {
    const kept = sizeOf(part);
    const headers = kept > 0 ? { range: `bytes=${kept}-` } : undefined;
    const response = await fetch(url, { headers, signal: AbortSignal.any([stop, stalled.signal]) });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status} for ${name}`);
    // Each byte is written at its own position, so two processes that share the folder do no harm.
    let position = response.status === 206 ? kept : 0;
    for await (const chunk of response.body as unknown as AsyncIterable<Uint8Array>) {
      position += (await handle.write(chunk, 0, chunk.length, position)).bytesWritten;
      if (position > bytes) return;
      watchdog.refresh();
      onBytes(position);
    }
  } finally {
    clearTimeout(watchdog);
    await handle.close();
  }
}

async function sha256Of(path: string, signal: AbortSignal): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { signal })) hash.update(chunk);
  return hash.digest("hex");
}
