// Walks the folder, so that a route that is added later is tested too.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { setupToken } from "@/lib/accounts/setup";
import { causeOf } from "@/lib/operator/doctor/finding";
import { examineMail } from "@/lib/operator/doctor/mail";
import { readConfig } from "@/lib/platform/config";
import { AppError, ERROR_STATUS } from "@/lib/platform/errors";
import { ModelFault } from "@/lib/platform/model-fault";
import { shareRuntime } from "@/lib/runtime";
import { openTestRuntime } from "@/test/runtime";
import { mailServer } from "@/test/smtp";
import { POST as setUp } from "../auth/setup/route";
import { deskRoute } from "./desk-route";
import { POST as book } from "./orders/route";

const routes = readdirSync(import.meta.dirname, { recursive: true }).filter(
  (file) => file.endsWith("route.ts") && file !== "desk-route.ts",
);

let runtime;
let cookie = "";

function call(handler, { method = "POST", query = "", id = "x", body, headers = {} }) {
  const all = { cookie, "accept-language": "zh-CN", "content-type": "application/json", ...headers };
  const request = new Request(`http://127.0.0.1/api?${query}`, {
    method,
    headers: all,
    body: method === "GET" ? undefined : body,
  });
  return handler(request, { params: Promise.resolve({ id }) });
}

beforeAll(async () => {
  runtime = await openTestRuntime();
  shareRuntime(runtime);
  const body = JSON.stringify({ email: "boss@example.com", password: "a long password", token: setupToken(runtime) });
  cookie = (await call(setUp, { body })).headers
    .getSetCookie()
    .map((line) => line.split(";")[0])
    .join("; ");
});
afterAll(() => runtime.close());

/** Settings, formats and brands have capitals, so English is a word with none. A file's ending is no word. */
function expectChinese(words, about) {
  expect(words, about).toMatch(/\p{Script=Han}/u);
  expect(words, about).not.toMatch(/(?<![\w.#])[a-z]{3,}(?![\w.])/);
}

const FILE = { "content-type": "application/octet-stream" };
const WRONG = {
  name: 5,
  title: 5,
  amount: "a",
  paid: "a",
  reason: 5,
  kind: "a",
  lines: [],
  fares: 5,
  from: "a",
  lapseHours: -1,
};
const MISTAKES = [
  { body: "{}" },
  { body: "[" },
  { body: "null" },
  { body: "[".repeat(40) },
  { body: JSON.stringify(WRONG), query: "page=0&from=a&date=a&kind=a&period=a&chargeFee=a&options=a" },
  { body: JSON.stringify({ 名称: "好" }), query: `q=${"长".repeat(3000)}`, id: "a b" },
  { body: JSON.stringify({ 名称: "好" }), id: crypto.randomUUID() },
  { body: "x".repeat(5_000_000), query: 'name=a.txt&options={"kind":"tour"}', headers: FILE },
  ...["a.pdf", "a.docx", "a.xlsx", "a.exe"].map((name) => ({
    body: "PK\x03\x04\0",
    query: `name=${name}&options={"kind":"tour"}`,
    headers: FILE,
  })),
  { body: "{}", headers: { "content-type": "text/plain" } },
  { body: "{}", headers: { origin: "http://127.0.0.1:1" } },
  { body: "{}", headers: { cookie: "" } },
];

it.each(routes)("%s refuses in Chinese", async (file) => {
  const handlers = Object.entries(await import(join(import.meta.dirname, file))).filter(([name]) =>
    /^[A-Z]+$/.test(name),
  );
  const said = [];
  for (const [method, handler] of handlers) {
    for (const mistake of MISTAKES) {
      const response = await call(handler, { method, ...mistake });
      const text = await response.text();
      expect(response.status, `${method} ${mistake.body.slice(0, 40)}`).not.toBe(500);
      if (!response.ok) said.push(JSON.parse(text).error.message);
    }
  }
  expect(said).not.toEqual([]);
  for (const words of said) expectChinese(words, file);
});

it("has Chinese for any failure that was worded only in English, and for a bug", async () => {
  for (const error of [
    ...Object.keys(ERROR_STATUS).map((code) => new AppError(code, "It failed")),
    new Error("A bug"),
  ]) {
    const response = await call(
      deskRoute(() => Promise.reject(error)),
      { body: "{}" },
    );
    expectChinese((await response.json()).error.message, error.code);
  }
});

it("names the fields of a form as the form does", async () => {
  const travellers = [{ name: "王芳" }, { name: "王明", document: "12" }];
  const body = JSON.stringify({ travellers, contact: { email: "wang" }, note: "长".repeat(501) });
  expect((await (await call(book, { body })).json()).error.message).toBe(
    "第 2 位的证件号码须是 5 到 24 位字母和数字；邮箱须是有效的邮箱地址；备注不能超过 500 个字",
  );
});

it("says in Chinese why a service fails its check", async () => {
  const { settings } = await mailServer({
    allowInsecureAuth: true,
    onAuth: (_auth, _session, done) => done(new Error("Invalid login")),
  });
  const { detail } = await examineMail(
    readConfig({ OFFLINE: "1", ...settings, SMTP_URL: settings.SMTP_URL.replace("//", "//me:wrong@") }),
  );
  expect(detail).toEqual({
    zh: "无法使用邮件服务器（账号、密码或密钥不被接受）。请检查 SMTP_URL。",
    en: expect.stringContaining("Invalid login"),
  });
  for (const error of [
    new ModelFault("refused", "Incorrect key"),
    new AppError("unavailable", "It is away"),
    "anything",
  ]) {
    expectChinese(causeOf(error).zh, String(error));
  }
});
