import { once } from "node:events";
import { expect, it, onTestFinished, vi } from "vitest";
import { tempFolder } from "@/test/temp-folder";
import { AppError } from "../errors";
import { answerCall, callHolder } from "./calls";
import { lockFolder } from "./lock";

async function hold(receive) {
  const folder = tempFolder();
  const lock = await lockFolder(folder);
  onTestFinished(lock.release);
  if (receive) lock.onVisit(receive);
  return folder;
}

const answering = (respond) => hold((visitor) => answerCall(visitor, respond));

async function collect(outputs) {
  const all = [];
  for await (const output of await outputs) all.push(output);
  return all;
}

it("carries a request there and its outputs back, whatever their size and characters", async () => {
  const folder = await answering(async function* (request) {
    yield request;
    yield 2;
  });
  const request = { text: "北京\n\u2028🚄".repeat(50_000) };
  expect(await collect(callHolder(folder, request))).toEqual([request, 2]);
});

it("finds nobody in a free folder, or in one whose holder takes no calls", async () => {
  expect(await callHolder(tempFolder(), {})).toBeUndefined();
  expect(await callHolder(await hold(), {})).toBeUndefined();
});

it("passes on the holder's error", async () => {
  const folder = await answering(() => {
    throw new AppError("not_found", "no such file");
  });
  await expect(collect(callHolder(folder, {}))).rejects.toMatchObject({ code: "not_found", message: "no such file" });
});

it("does not take a broken connection for success", async () => {
  const folder = await hold((visitor) => answerCall(visitor, () => void visitor.destroy()));
  await expect(collect(callHolder(folder, {}))).rejects.toThrow("stopped before it had finished");
});

it("stops the work when the caller leaves", async () => {
  const stopped = vi.fn();
  const folder = await answering(async function* (_request, signal) {
    yield "working";
    await once(signal, "abort");
    stopped();
  });
  for await (const _ of await callHolder(folder, {})) break;
  await vi.waitFor(() => expect(stopped).toHaveBeenCalled(), 10_000);
});
