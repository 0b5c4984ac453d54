import { expect, type Page } from "@playwright/test";

export const SETUP_TOKEN = "a set-up token for tests";
export const OPERATOR = { email: "operator@example.com", password: "correct horse battery" };

/** Signs the page's browser in as the operator, whom the first call makes. */
export async function signInAsOperator(page: Page) {
  const setUp = await page.request.post("/api/auth/setup", { data: { ...OPERATOR, token: SETUP_TOKEN } });
  const entered = setUp.status() === 409 ? await page.request.post("/api/auth/sign-in", { data: OPERATOR }) : setUp;
  await expect(entered).toBeOK();
}
