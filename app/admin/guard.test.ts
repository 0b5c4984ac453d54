// Walks the folders, so that a route or a page that is added later is tested too.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { auditLog } from "@/db/schema/audit";
import { setupToken } from "@/lib/accounts/setup";
import { userOrGuest } from "@/lib/identity/auth/session";
import { packageRoot } from "@/lib/platform/startup/package-root";
import { shareRuntime } from "@/lib/runtime";
import { visitor } from "@/test/http";
import { openTestRuntime } from "@/test/runtime";
import { POST as setUp } from "../api/auth/setup/route";
import { POST as signUp } from "../api/auth/sign-up/route";

const cookies = { nobody: "", forged: "smartvoyage.session_token=abc.def" };
let pageCookie = "";
vi.mock("next/headers", () => ({ headers: async () => new Headers({ cookie: pageCookie }) }));
vi.mock("next-intl/server", () => ({ getTranslations: async () => (key) => key }));

const files = ["app/admin", "app/api/admin"]
  .flatMap((folder) => readdirSync(join(packageRoot(), folder), { recursive: true }).map((name) => join(folder, name)))
  .filter((file) => /\.[jt]sx?$/.test(file) && !file.includes(".test."));
const named = (name) => files.filter((file) => basename(file).split(".")[0] === name);
const load = (file) => import(join(packageRoot(), file));

let runtime;
beforeAll(async () => {
  runtime = await openTestRuntime();
  shareRuntime(runtime);
  const cookieOf = (lines) => lines.map((line) => line.split(";")[0]).join("; ");
  const enter = async (route, body) =>
    cookieOf(
      (
        await visitor()(route, { method: "POST", body: { password: "a long password", ...body } })
      ).headers.getSetCookie(),
    );
  cookies.operator = await enter(setUp, { email: "boss@example.com", token: setupToken(runtime) });
  cookies.traveller = await enter(signUp, { email: "lin@example.com", role: "operator" });
  cookies.guest = cookieOf((await userOrGuest(runtime, new Headers())).cookies);
});
afterAll(() => runtime.close());

it("finds the routes and the pages", () => {
  expect(named("route")).toContain(join("app/api/admin/orders/[id]/paid/route.ts"));
  expect(named("page")).toContain(join("app/admin/page.tsx"));
});

it.each(named("route"))("%s answers only an operator", async (file) => {
  const handlers = Object.entries(await load(file)).filter(([name]) => /^[A-Z]+$/.test(name));
  expect(handlers).not.toEqual([]);
  for (const [method, handler] of handlers) {
    const statusFor = async (who, headers = {}) => {
      const body = ["GET", "HEAD"].includes(method) ? undefined : {};
      const request = { method, body, params: { id: "x" }, headers: { cookie: cookies[who], ...headers } };
      const response = await visitor()(handler, request);
      await response.arrayBuffer();
      return response.status;
    };
    const writes = await runtime.db.$count(auditLog);
    for (const who of ["nobody", "forged", "guest"]) expect(await statusFor(who), `${method} ${who}`).toBe(401);
    expect(await statusFor("traveller"), method).toBe(403);
    // What a form on another site could send in the operator's name.
    if (method !== "GET") expect(await statusFor("operator", { "content-type": "text/plain" }), method).toBe(400);
    expect(await runtime.db.$count(auditLog)).toBe(writes);
    expect([401, 403, 500], method).not.toContain(await statusFor("operator"));
  }
});

it.each(named("page"))("%s is drawn only for an operator", async (file) => {
  const { default: Page } = await load(file);
  const draw = async (who) => {
    pageCookie = cookies[who];
    return Page({ params: Promise.resolve({ id: "x" }), searchParams: Promise.resolve({}) });
  };
  for (const who of ["nobody", "forged", "guest", "traveller"]) {
    await expect(draw(who), who).rejects.toMatchObject({ digest: expect.stringContaining("/sign-in?next=/admin") });
  }
  expect(await draw("operator")).toBeTruthy();
});

it("has no server action or inner layout, which would run without the guard", () => {
  expect(files.filter((file) => /["']use server["']/.test(readFileSync(join(packageRoot(), file), "utf8")))).toEqual(
    [],
  );
  expect(["layout", "template", "default"].flatMap(named)).toEqual([join("app/admin/layout.tsx")]);
});
