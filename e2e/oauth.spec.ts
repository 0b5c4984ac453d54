import { UnauthorizedError } from "@modelcontextprotocol/sdk/client/auth.js";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { serveRoutes } from "../test/routes";
import { expectAccessible } from "./accessible";
import { expect, test } from "./fixtures";

/** What an assistant keeps of its sign-in. */
function authProviderFor(redirectUrl: string) {
  const kept = {};
  return {
    kept,
    redirectUrl,
    clientMetadata: { client_name: "桌面助手", redirect_uris: [redirectUrl], token_endpoint_auth_method: "none" },
    clientInformation: () => kept.client,
    saveClientInformation: (client) => void Object.assign(kept, { client }),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => void Object.assign(kept, { tokens }),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => void Object.assign(kept, { verifier }),
    redirectToAuthorization: (url) => void Object.assign(kept, { url: url.href }),
    invalidateCredentials: () => void Object.assign(kept, { tokens: undefined }),
  };
}

test("the official client signs in, holds a seat, and is refused once revoked", async ({
  context,
  server,
  request,
}) => {
  const assistant = await serveRoutes(() => [() => new Response("Connected")]);
  const authProvider = authProviderFor(`${assistant.url}/back`);
  const transport = () => new StreamableHTTPClientTransport(new URL(`${server.url}/mcp?sign-in`), { authProvider });
  const first = transport();
  await expect(new Client({ name: "test", version: "1" }).connect(first)).rejects.toThrow(UnauthorizedError);

  // The fixture's own page may not leave for another host.
  const page = await context.newPage();
  await page.goto(authProvider.kept.url);
  await expect(page.getByText("有助手请求使用你的账号")).toBeVisible();
  await page.locator('main a[href^="/sign-up"]').click();
  await page.waitForURL(/\/sign-up/);
  await page.getByLabel("邮箱").fill("connected@example.com");
  await page.getByLabel("密码").fill("a long password");
  const consent = page.waitForResponse((response) => new URL(response.url()).pathname === "/authorize");
  await page.locator("main button[type=submit]").click();
  expect((await consent).headers()).toMatchObject({
    "x-frame-options": "DENY",
    "content-security-policy": expect.stringContaining("frame-ancestors 'none'"),
  });
  await expect(page.getByRole("main")).toContainText("自称“桌面助手”");
  await expect(page.getByRole("main")).toContainText(new URL(assistant.url).host);
  await expectAccessible(page);
  await page.getByRole("button", { name: "允许" }).click();
  await page.waitForURL(`${assistant.url}/back?*`);
  await first.finishAuth(new URL(page.url()).searchParams.get("code") ?? "");
  assistant.stop();

  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport());
  const call = async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent.items;
  const date = new Date(Date.now() + 4 * 86_400_000).toISOString().slice(0, 10);
  const [offer] = await call("query_train", { departure_city: "北京", arrival_city: "上海", date });
  const [order] = await call("order_train", { offer_id: offer.id, number: 1 });
  const headers = { authorization: `Bearer ${authProvider.kept.tokens.access_token}` };
  expect((await request.post(`/api/orders/${order.id}/confirm`, { headers, data: {} })).status()).toBe(404);
  expect(await (await page.request.get(`/api/orders/${order.id}`)).json()).toMatchObject({ status: "held" });
  await call("release_order", { order: order.reference });

  await page.goto("/settings");
  await expect(page.getByRole("region", { name: "已连接的助手" })).toContainText("可查询和占位");
  await page.getByRole("button", { name: "撤销桌面助手" }).click();
  await page.getByRole("button", { name: "确认撤销" }).click();
  await expect(page.getByText("还没有连接助手")).toBeVisible();
  await expect(call("query_orders", {})).rejects.toThrow(UnauthorizedError);
});
