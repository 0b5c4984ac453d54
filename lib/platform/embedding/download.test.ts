import { createHash } from "node:crypto";
import { mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { standIn } from "@/test/stand-in";
import { downloadModel } from "./local/download";

it("drops a download that is unsound, and resumes one that was cut short", async () => {
  const body = "0123456789";
  const files = [{ name: "w", bytes: 10, sha256: createHash("sha256").update(body).digest("hex") }];
  const hub = await standIn(({ headers }, response) =>
    response.writeHead(206).end(body.slice(Number(/\d+/.exec(headers.range ?? "0")[0]))),
  );
  const folder = await mkdtemp(join(tmpdir(), "model-"));
  onTestFinished(() => rm(folder, { recursive: true }).finally(hub.stop));
  const options = { hub: hub.url, folder, signal: new AbortController().signal, onProgress() {} };
  const download = () => downloadModel({ id: "a/b", revision: "r", files }, options);

  await writeFile(join(folder, "w.part"), "junk");
  await expect(download()).rejects.toThrow("checksum");
  expect(await readdir(folder)).toEqual([]);

  await writeFile(join(folder, "w.part"), "012");
  await download();
  await download();
  expect(await readFile(join(folder, "w"), "utf8")).toBe(body);
  expect(hub.calls.map(({ headers }) => headers.range)).toEqual(["bytes=4-", "bytes=3-"]);
});
