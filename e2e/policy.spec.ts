import { readdirSync } from "node:fs";
import { expect, test } from "./fixtures";
import { signInAsOperator } from "./operator";

/** The pages are listed from the app's folders, so that a page that is added later is visited too. */
const PATHS = readdirSync("app", { recursive: true, encoding: "utf8" })
  .map((file) => `/${file.replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith("/page.tsx"))
  .map((file) => file.replace(/\/\(\w+\)|page\.tsx$/g, "").replace(/\[\w+\]/, crypto.randomUUID()));

// The fixture fails a test whose page breaks its policy.
test("every page comes alive under its Content Security Policy", async ({ page }) => {
  test.slow();
  const visit = async (path: string) => {
    const response = await page.goto(path);
    expect(response?.headers()["content-security-policy"], path).toMatch(/script-src 'self' 'nonce-[^']+';/);
    await page.waitForFunction(() => Object.keys(document.body).some((key) => key.startsWith("__reactFiber")));
  };
  const isOperators = (path: string) => /^\/(admin|account)/.test(path);
  expect(PATHS).toEqual(expect.arrayContaining(["/", "/sign-in/", "/admin/orders/"]));
  for (const path of [...PATHS.filter((path) => !isOperators(path)), "/no-such-page"]) await visit(path);
  await signInAsOperator(page);
  for (const path of PATHS.filter(isOperators)) await visit(path);
});

test("markup that reaches a page runs no script", async ({ context }) => {
  const page = await context.newPage();
  await page.goto("/");
  const refused = await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("securitypolicyviolation", (event) => resolve(event.violatedDirective));
        Object.assign(window, { ran: () => resolve("it ran") });
        document.body.insertAdjacentHTML("beforeend", '<img src="data:," onerror="ran()">');
      }),
  );
  expect(refused).toBe("script-src-attr");
});

test("a path that cannot be decoded is refused, and one with a NUL finds nothing", async ({ request }) => {
  for (const folder of ["/api/orders", "/shared", "/tours"]) {
    const replies = await Promise.all(["%ED%A0%80", "%E0%A4", "%", "%00"].map((id) => request.get(`${folder}/${id}`)));
    expect(
      replies.map((reply) => reply.status()),
      folder,
    ).toEqual([400, 400, 400, 404]);
  }
});
