import { expect, type Page, test } from "@playwright/test";

export const SETUP_TOKEN = "a set-up token for tests";
export const OPERATOR = { email: "operator@example.com", password: "correct horse battery" };

/** Signs the page's browser in as the operator. The first call creates that account. */
export async function signInAsOperator(page: Page) {
  const setUp = await page.request.post("/api/auth/setup", { data: { ...OPERATOR, token: SETUP_TOKEN } });
  const entered = setUp.status() === 409 ? await page.request.post("/api/auth/sign-in", { data: OPERATOR }) : setUp;
  await expect(entered).toBeOK();
}

/** For a test with a customer on `page`, and the operator on `desk`, in a browser of their own. */
export const testWithDesk = test.extend<{ desk: Page }>({
  async desk({ browser }, use) {
    const desk = await (await browser.newContext()).newPage();
    await signInAsOperator(desk);
    await use(desk);
    await desk.context().close();
  },
});

/** Puts the tours of a CSV file on sale. */
export async function importTours({ request }: Page, csv: string) {
  const params = { name: "线路.csv", options: JSON.stringify({ kind: "tour" }) };
  const imported = await request.post("/api/admin/import", { params, data: Buffer.from(csv) });
  expect(await imported.text()).toMatch(/"loaded":[1-9]/);
}
