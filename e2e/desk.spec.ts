import { readFile } from "node:fs/promises";
import { test as base, expect, type Page } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { chatOn } from "./chat-page";
import { OPERATOR, signInAsOperator } from "./operator";
import { ownServer, type Server } from "./server";

// Set-up happens once, and turning the sample off would break other files, so these tests share a server of their own.
const test = base.extend<object, { server: Server }>({
  server: ownServer({ SETUP_TOKEN: "" }),
  baseURL: ({ server }, use) => use(server.url),
  async page({ page }, use) {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await use(page);
    expect(faults).toEqual([]);
  },
});
test.describe.configure({ mode: "serial" });
test.use({ locale: "en-GB" });

const LIN = { email: "lin@example.com", password: "a long password" };
const TRAINS = "Trains from Hangzhou to Ningbo tomorrow";
const FILES = {
  train: `车次,出发站,到达站,出发时间,到达时间,席别,票价,余票
G7501,杭州东,宁波,09:00,10:02,二等座,71,40
G7501,杭州东,宁波,09:00,10:02,一等座,120,8
D3111,上海虹桥,厦门北,07:15,14:40,二等座,388.5,120`,
  sight: "name,city,price,visit length\n青藤书屋,绍兴,10,45分钟",
};

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const firstSteps = (page: Page) => page.getByRole("region", { name: "Before you sell" });
const goTo = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).click();

async function enter(page: Page, { email, password }, submit: string) {
  await page.waitForLoadState("networkidle");
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await button(page, submit).click();
}

test("the first operator is made with the printed link, and turns the sample off", async ({ page, server }) => {
  const chat = chatOn(page);
  await chat.open();
  await chat.ask(TRAINS);
  await expect(chat.card("Trains")).toContainText("Sample data");

  await page.goto("/admin");
  await expect(page).toHaveURL("/setup");
  await page.getByLabel("Set-up token").fill("a guess");
  await enter(page, OPERATOR, "Make the operator");
  await expect(page.getByRole("main").getByRole("alert")).toHaveText("The set-up token is wrong");
  await expectAccessible(page);

  await page.goto(/http\S+\/setup#token=\w+/.exec(server.notes())[0]);
  await page.getByLabel("Turn the sample data off").check();
  await enter(page, OPERATOR, "Make the operator");
  await expect(page.getByRole("heading", { name: "Dashboard" })).toBeVisible();
  await expect(firstSteps(page).getByRole("link")).toHaveText([
    "Import a spreadsheet",
    "Brand your shop",
    "Say how to pay",
  ]);
  await page.goto("/setup");
  await expect(page.getByText("set up already")).toBeVisible();

  await chat.open();
  await chat.ask(TRAINS);
  await expect(chat.reply).not.toContainText("¥");
});

test("signing up keeps a guest's thread, and opens no door to the desk", async ({ page, server }) => {
  const chat = chatOn(page);
  // The server calls itself 127.0.0.1, and must take its other name too.
  const origin = server.url.replace("127.0.0.1", "localhost");
  await chat.open(origin);
  await chat.ask("Hotels in Chengdu tomorrow");
  const thread = page.url();
  await goTo(page, "Sign in or sign up");
  await goTo(page, "Create an account");
  await expect(page.getByRole("heading", { name: "Create an account" })).toBeVisible();
  await enter(page, LIN, "Create account");
  await expect(page).toHaveURL(thread);
  await expect(chat.replies).toHaveCount(1);

  await page.goto(`${origin}/admin/orders`);
  await expect(page.getByText(`${LIN.email} is not an operator`)).toBeVisible();
  await goTo(page, "Forgot your password?");
  await expect(page.getByText("This site cannot send email")).toBeVisible();

  await page.goto(`${origin}/account`, { waitUntil: "networkidle" });
  await page.getByLabel("Current password").fill(LIN.password);
  LIN.password = "another long password";
  await page.getByLabel("New password").fill(LIN.password);
  await button(page, "Change password").click();
  await expect(page.getByRole("status")).toContainText("Your password is changed");

  await chat.open(origin);
  await button(page, `Account: ${LIN.email}`).click();
  await expectAccessible(page);
  await button(page, "Sign out").click();
  await expect(page.getByRole("link", { name: "Sign in or sign up" })).toBeVisible();
  await expect(page.getByRole("link", { name: /^Hotels in Chengdu/ })).toHaveCount(0);

  await page.goto(`${origin}/sign-in?next=//127.0.0.1:1/`);
  await enter(page, LIN, "Sign in");
  await expect(page).toHaveURL(`${origin}/`);
  await expect(page.getByRole("link", { name: /^Hotels in Chengdu/ })).toBeVisible();
});

test("the operator changes a price, sells, takes payment, exports and cancels", async ({ page, request }) => {
  test.slow();
  await page.goto("/admin/settings");
  await enter(page, OPERATOR, "Sign in");
  await page.getByLabel("Name", { exact: true }).fill("West Lake Travel");
  await page.getByLabel("Payment instructions").fill("Pay at the counter.");
  await button(page, "Save").click();
  await expect(page.getByRole("status").first()).toHaveText("Saved");
  for (const [kind, data] of Object.entries(FILES)) {
    const params = { name: `${kind}.csv`, options: JSON.stringify({ kind }) };
    await expect(await page.request.post("/api/admin/import", { params, data: Buffer.from(data) })).toBeOK();
  }

  const sheet = page.getByRole("dialog");
  await goTo(page, "Products");
  await page.getByRole("searchbox").fill("Ningbo");
  await expect(page.getByText("1 in all")).toBeVisible();
  await button(page, /^G7501/).click();
  await sheet.getByLabel("Adult (CNY)").fill("75.5");
  await sheet.getByLabel("Child", { exact: true }).fill("40");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect(sheet.getByText("Saved")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(button(page, /^G7501/)).toBeFocused();

  const post = async (url, data) => (await request.post(url, { data, headers: { accept: "application/json" } })).json();
  await request.post("/api/auth/sign-in", { data: LIN });
  const { parts } = await post("/api/chat", { id: crypto.randomUUID(), message: TRAINS });
  const [offer] = parts.find(({ type }) => type === "data-result").data.items;
  const { id, reference } = await post("/api/orders", { items: [{ offerId: offer.id, count: 2, children: [8] }] });
  const travellers = [
    { name: "=Lin", document: "E12345678" },
    { name: "Mei", document: "E87654321" },
  ];
  const order = await post(`/api/orders/${id}/confirm`, { travellers });
  expect(order).toMatchObject({ total: { amount: 11550 }, paymentInstructions: "Pay at the counter." });

  await goTo(page, "Orders");
  await button(page, reference).click();
  await button(page, "Mark paid").click();
  await expect(sheet).toContainText(/Paid¥115.50/);
  const question = page.getByRole("alertdialog");
  await button(page, "Mark unpaid").click();
  await question.getByRole("button", { name: "Go back" }).click();
  await expect(button(page, "Mark unpaid")).toBeFocused();
  await button(page, "Mark unpaid").click();
  await question.getByRole("button", { name: "Mark unpaid" }).click();
  await button(page, "Mark paid").click();
  await expect(button(page, "Mark unpaid")).toBeVisible();
  await expect(sheet).not.toContainText("E12345678");
  await button(page, "Show document numbers").click();
  await expect(sheet).toContainText("E12345678");
  await button(page, "Cancel order…").click();
  await sheet.getByLabel("Part of it").check();
  await sheet.getByRole("checkbox", { name: /Child.*Mei/ }).check();
  await expect(sheet).toContainText(/To refund afterwards¥40/);
  await expectAccessible(page);
  await button(page, "Cancel what is ticked").click();
  await expect(sheet).toContainText(/To refund¥40/);
  await button(page, "Cancel order…").click();
  await button(page, "Cancel this order").click();
  await expect(sheet).toContainText(/Refund owed.*To refund¥115.50/);
  await button(page, "Close").click();

  await button(page, "Export").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download").click()]);
  expect(await readFile(await download.path(), "utf8")).toMatch(new RegExp(`\n${reference},.*,canceled,yes,.*"'=Lin `));
  await page.getByLabel("Status").selectOption("confirmed");
  await page.reload();
  await expect(page.getByText("Nothing matches")).toBeVisible();

  await goTo(page, "Sights");
  await button(page, "青藤书屋").click();
  await button(page, "Pause").click();
  await expect(sheet).toContainText("Paused");
  await button(page, "Close").click();

  await goTo(page, "Audit log");
  await expect(page.getByRole("row", { name: /Changed a price/ })).toContainText("¥71 → ¥75.50");
  await expect(page.getByRole("row", { name: /Changed a price/ })).toContainText("Second class");
  await expect(page.getByRole("row", { name: /Canceled order/ })).toContainText(OPERATOR.email);
  await expectAccessible(page);

  await goTo(page, "Dashboard");
  await expect(page.getByText("Median latency")).toBeVisible();
  await expect(firstSteps(page)).toHaveCount(0);
  await page.getByRole("region", { name: "What went unanswered" }).getByText(TRAINS, { exact: true }).first().click();
  await expect(sheet.getByRole("list", { name: "How I got this" })).toContainText("query_train");
});

test("a document about refunds leads to the terms, which a traveller then reads as they were typed", async ({
  page,
}) => {
  await signInAsOperator(page);
  const data = Buffer.from("# Booking conditions\n\nThe deposit is not refunded.");
  await expect(await page.request.post("/api/admin/documents", { params: { name: "conditions.md" }, data })).toBeOK();
  await page.goto("/admin");
  await expect(firstSteps(page).getByRole("link")).toHaveText(["Set your terms"]);
  await goTo(page, "Documents");
  await page.getByRole("note").getByRole("link", { name: "Set your terms" }).click();
  await expect(page.getByRole("note")).toContainText(/Booking conditions.*trains/);
  await button(page, "Trains").click();

  const sheet = page.getByRole("dialog");
  const preview = sheet.getByRole("region", { name: "What a traveller reads" });
  await button(page, "Remove step 3").click();
  await button(page, "Remove step 1").click();
  await sheet.getByRole("group", { name: "Last step" }).getByLabel("Fee").selectOption("The deposit");
  await expect(preview).toContainText("To keep the deposit there must be one");
  await sheet.getByLabel("Deposit", { exact: true }).selectOption("A sum each");
  await sheet.getByLabel("Sum (CNY)").fill("20");
  const words = "5% until 48 hours before, then the deposit (¥20 each) until the start";
  await expect(preview).toContainText(words);
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect(sheet.getByText("Saved")).toBeVisible();
  await button(page, "Close").click();
  await expect(page.getByRole("note")).toHaveCount(0);

  const post = async (url, data) =>
    (await page.request.post(url, { data, headers: { accept: "application/json" } })).json();
  const { parts } = await post("/api/chat", { id: crypto.randomUUID(), message: TRAINS });
  const [offer] = parts.find(({ type }) => type === "data-result").data.items;
  const { items } = await post("/api/orders?locale=en", { items: [{ offerId: offer.id, count: 1 }] });
  expect(items[0].termsText).toContain(words);

  await button(page, "Trains").click();
  await button(page, "Go back to the defaults").click();
  await button(page, "Use these instead").click();
  await expect(preview).toContainText("free until 8 days before");
});

test("every page of the desk fits a phone, in Chinese", async ({ page, context, server }) => {
  test.slow();
  await signInAsOperator(page);
  await context.addCookies([{ name: "locale", value: "zh", url: server.url }]);
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/admin", { waitUntil: "networkidle" });
  await button(page, "打开菜单").click();
  const links = page.getByRole("dialog").getByRole("listitem").getByRole("link");
  await expect(links.first()).toHaveText("概览");
  for (const path of await links.evaluateAll((all) => all.map((link) => link.getAttribute("href")))) {
    await page.goto(path, { waitUntil: "networkidle" });
    const overflows = await page
      .locator("html, main > div, :has(> table)")
      .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
    expect(Math.max(...overflows), path).toBe(0);
    await expectAccessible(page);
  }
});
