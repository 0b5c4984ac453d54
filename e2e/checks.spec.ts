import { json } from "../test/stand-in";
import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";
import { signInAsOperator } from "./operator";

test("the desk shows what doctor finds", async ({ page, weather }) => {
  await signInAsOperator(page);
  await page.goto("/admin/settings");
  const panel = page.getByRole("region", { name: "系统检查" });
  await expect(page.getByLabel("付款说明")).toBeVisible();
  await panel.getByRole("button").click();
  await expect(panel).toContainText("未发现故障");

  weather.behave((_, response) => json(response, {}, 401));
  await panel.getByRole("button").click();
  await expect(panel).toContainText("发现 1 项故障");
  await expect(panel.getByRole("listitem").filter({ hasText: "OPEN_METEO_URL" })).toContainText(/天气.*请检查.*故障/);
  await expectAccessible(page);
});
