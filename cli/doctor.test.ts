import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from "vitest";
import { user } from "@/db/schema/auth";
import { examineCache } from "@/lib/operator/doctor/cache";
import { examineGuide } from "@/lib/operator/doctor/guide";
import { examineMail } from "@/lib/operator/doctor/mail";
import { readConfig } from "@/lib/platform/config";
import { openRuntime } from "@/lib/runtime";
import { calling, failing, scriptedModel } from "@/test/model";
import { openMeteo } from "@/test/open-meteo";
import { wikivoyage } from "@/test/providers/wikivoyage";
import { NOW } from "@/test/runtime";
import { mailServer } from "@/test/smtp";
import { json, standIn } from "@/test/stand-in";
import { diagnose } from "./doctor";
import { rotateSecretCommand } from "./rotate-secret";

let sky, model, settings;
beforeAll(async () => {
  [sky, model] = await Promise.all([openMeteo(), scriptedModel()]);
  const DATA_DIR = await mkdtemp(join(tmpdir(), "doctor-"));
  settings = { DATA_DIR, SAMPLE_DATA: "off", OFFLINE: "1", OPEN_METEO_URL: sky.url, ...model.settings };
});
afterAll(async () => {
  sky.stop();
  model.stop();
  await rm(settings.DATA_DIR, { recursive: true });
});

const faultsOf = (findings) =>
  findings.filter(({ state }) => state === "fault").map(({ subject, detail }) => `${subject.en}: ${detail.en}`);

it("finds nothing wrong with a sound set-up", async () => {
  model.follow({ planner: [{ steps: [] }], specialist: [calling(["query_train", {}])], presenter: ["Take G1."] });
  const findings = await diagnose(settings);
  expect(findings.filter(({ state }) => state === "ok").map(({ subject }) => subject.en)).toEqual([
    "settings",
    "database",
    "model scripted",
    "weather",
  ]);
  expect(faultsOf(findings)).toEqual([]);
  for (const { subject, detail } of findings) {
    for (const { zh } of [subject, detail]) expect(zh).toMatch(/\p{Script=Han}/u);
  }
});

it("names the setting to fix for each part that fails", async () => {
  model.follow({ planner: [failing(401)] });
  sky.behave((_, response) => json(response, {}, 502));
  const findings = await diagnose({ ...settings, DATA_DIR: join(import.meta.filename, "data") });
  expect(faultsOf(findings)).toEqual(
    [/^database: DATA_DIR/, /^model scripted: .*LLM_API_KEY/, /^weather: .*502.*OPEN_METEO_URL/].map((cause) =>
      expect.stringMatching(cause),
    ),
  );
});

it("asks each model only for its own roles, and tells of one that plans but refuses tools", async () => {
  const specialist = [failing(400, "small does not support tools")];
  model.follow({ planner: [{ steps: [] }], specialist, presenter: ["Take G1."] });
  sky.behave();
  expect(faultsOf(await diagnose({ ...settings, LLM_MODEL_SPECIALIST: "small" }))).toEqual([
    expect.stringMatching(/^model small: Calling tools failed.*HTTP 400: small does not support tools/),
  ]);
  expect(model.leftovers()).toEqual([]);
  expect(model.calls.find(({ body }) => body.tools).body.tools.map((tool) => tool.function.name)).toContain(
    "query_train",
  );
});

it("tells of a cache that refuses, which the app would do without in silence", async () => {
  const upstash = await standIn((_, response) => json(response, { error: "Unauthorized" }, 401));
  const cache = { UPSTASH_REDIS_REST_URL: upstash.url, UPSTASH_REDIS_REST_TOKEN: "stale" };
  const finding = await examineCache(readConfig(cache));
  upstash.stop();
  expect(faultsOf([finding])).toEqual([expect.stringMatching(/^cache: .*Unauthorized.*UPSTASH_REDIS_REST_URL/)]);
});

it("signs in to the mail server and sends nothing, and tells of a wrong password without showing it", async () => {
  const { inbox, settings: mail } = await mailServer({
    allowInsecureAuth: true,
    onAuth: ({ password }, _, done) =>
      password === "right" ? done(null, { user: "shop" }) : done(new Error("Denied")),
  });
  const signingIn = (password) =>
    examineMail(readConfig({ ...mail, OFFLINE: "1", SMTP_URL: mail.SMTP_URL.replace("//", `//shop:${password}@`) }));
  expect(await signingIn("right")).toMatchObject({ state: "ok" });
  const refused = await signingIn("hunter2");
  expect(faultsOf([refused])).toEqual([expect.stringMatching(/^mail: .*Denied.*SMTP_URL/)]);
  expect(JSON.stringify(refused)).not.toContain("hunter2");
  expect(inbox).toEqual([]);
});

it("names a bad setting", async () => {
  expect(faultsOf(await diagnose({ LLM_PROVIDER: "skynet" }))).toEqual([
    expect.stringMatching(/LLM_PROVIDER.*dashscope/),
  ]);
});

it("reads an article of each of the guide's editions, and names the setting when it cannot", async () => {
  const guide = await wikivoyage();
  const examined = () =>
    examineGuide({ config: readConfig({ OFFLINE: "1", ...guide.settings }), gates: new Map(), now: () => NOW });
  expect((await examined()).state).toBe("ok");
  guide.behave((_, response) => response.end("<html>"));
  expect((await examined()).detail.en).toMatch(/could not be read.*WIKIVOYAGE_URL/);
  guide.stop();
});

it("reports another APP_SECRET, until the data has been moved to it", async () => {
  const own = { DATA_DIR: settings.DATA_DIR, SAMPLE_DATA: "off", OFFLINE: "1", EMBEDDER: "off", LOG_LEVEL: "silent" };
  const runtime = await openRuntime(readConfig(own));
  await runtime.db.insert(user).values({ id: "a", name: "A", email: "a@example.com" }).finally(runtime.close);
  const changed = { ...own, APP_SECRET: "n".repeat(32) };
  expect(faultsOf(await diagnose(changed))).toEqual([expect.stringMatching(/^database: APP_SECRET is not the one/)]);

  // The old secret is the one in the folder.
  for (const [name, value] of Object.entries(changed)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  await rotateSecretCommand({});
  expect(faultsOf(await diagnose(changed))).toEqual([]);
});
