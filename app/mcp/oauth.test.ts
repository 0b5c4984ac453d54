import { createHash, randomUUID } from "node:crypto";
import { eq, isNotNull } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { registry } from "@/agents";
import { oauthAccessToken, oauthClient, oauthConsent, oauthRefreshToken } from "@/db/schema/oauth";
import { rotateSecret } from "@/lib/accounts/secret";
import { assignAccount } from "@/lib/accounts/setup";
import { MAX_UNUSED_CLIENTS, MAX_USED_TOKENS, purgeOAuth } from "@/lib/identity/oauth/clean-up";
import { readRequest } from "@/lib/identity/oauth/consent";
import { FRAME_HEADER } from "@/lib/platform/frame";
import { shareRuntime } from "@/lib/runtime";
import { withSettings } from "@/test/chat";
import { visitor } from "@/test/http";
import { openTestRuntime } from "@/test/runtime";
import { GET as card } from "../.well-known/agent-card.json/route";
import { GET as serverMetadata } from "../.well-known/oauth-authorization-server/route";
import { GET as resourceMetadata } from "../.well-known/oauth-protected-resource/mcp/route";
import { POST as a2a } from "../a2a/route";
import { GET as exportData } from "../api/account/export/route";
import { DELETE as deleteAccount } from "../api/account/route";
import { GET as audit } from "../api/admin/audit/route";
import { POST as signIn } from "../api/auth/sign-in/route";
import { POST as signOut } from "../api/auth/sign-out/route";
import { POST as signUp } from "../api/auth/sign-up/route";
import { DELETE as revokeConnection } from "../api/connections/[id]/route";
import { GET as listConnections } from "../api/connections/route";
import { POST as createKey } from "../api/keys/route";
import { POST as consent } from "../api/oauth/consent/route";
import { POST as register } from "../api/oauth/register/route";
import { POST as revoke } from "../api/oauth/revoke/route";
import { POST as token } from "../api/oauth/token/route";
import * as awake from "../keep-awake";
import { POST as mcp } from "./route";

// On Vercel, `keepAwake` works only inside a request that Next has made.
beforeAll(() => {
  const spy = vi.spyOn(awake, "keepAwake").mockReturnValue();
  return () => spy.mockRestore();
});

const ORIGIN = "http://localhost:3000";
const BACK = "https://assistant.example/back";
const VERIFIER = "v".repeat(43);
const PASSWORD = "a long password";
const METADATA = `resource_metadata="${ORIGIN}/.well-known/oauth-protected-resource/mcp"`;

let runtime;
let lin;
let daysAhead = 0;
beforeAll(async () => {
  // better-auth reads the system's clock, so ours starts from that.
  runtime = await openTestRuntime({ RATE_LIMIT_PER_MINUTE: "0" }, () => new Date(Date.now() + daysAhead * 86_400_000));
  shareRuntime(runtime);
  lin = await member("lin@example.com");
});
beforeEach(async () => {
  daysAhead = 0;
  shareRuntime(runtime);
  await runtime.db.delete(oauthClient);
});
afterAll(() => runtime.close());

const post = (route, body, headers = {}, browser = visitor()) => browser(route, { method: "POST", body, headers });
const read = async (pending) => {
  const response = await pending;
  return { status: response.status, ...(await response.json()) };
};

async function member(email, entrance = signUp) {
  const browser = visitor();
  await post(entrance, { email, password: PASSWORD }, {}, browser);
  return browser;
}

const newClient = (more = {}, headers = {}) =>
  read(
    post(register, { client_name: "Pal", redirect_uris: [BACK], token_endpoint_auth_method: "none", ...more }, headers),
  );

const form = (fields) => String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined)));
const queryOf = ({ client_id }, more = {}) =>
  form({
    response_type: "code",
    client_id,
    redirect_uri: BACK,
    state: "a&b",
    scope: "search hold",
    resource: `${ORIGIN}/mcp`,
    code_challenge: createHash("sha256").update(VERIFIER).digest("base64url"),
    code_challenge_method: "S256",
    ...more,
  });

const decide = (browser, query, more = {}, headers = {}) =>
  read(post(consent, { query, allow: true, mayHold: true, ...more }, headers, browser));
const answerIn = ({ url }) => Object.fromEntries(new URL(url).searchParams);

const postForm = (route, fields, headers = {}) =>
  read(post(route, form(fields), { "content-type": "application/x-www-form-urlencoded", ...headers }));
const exchange = ({ client_id }, code, more = {}, headers = {}) =>
  postForm(
    token,
    { grant_type: "authorization_code", client_id, code, code_verifier: VERIFIER, redirect_uri: BACK, ...more },
    headers,
  );
const refresh = ({ client_id, refresh_token }, more = {}) =>
  postForm(token, { grant_type: "refresh_token", client_id, refresh_token, ...more });

async function connect(browser = lin, decision = {}, asked = {}) {
  const client = await newClient();
  const { code } = answerIn(await decide(browser, queryOf(client, asked), decision));
  return { ...client, ...(await exchange(client, code)) };
}

const bearer = ({ access_token }) => ({ authorization: `Bearer ${access_token}` });
const rpc = (method, params, headers = {}, path = "/mcp") =>
  visitor()(mcp, {
    method: "POST",
    path,
    body: { jsonrpc: "2.0", id: 1, method, params },
    headers: { accept: "application/json, text/event-stream", ...headers },
  });
const ownOrders = (headers = {}) => rpc("tools/call", { name: "query_orders", arguments: {} }, headers);
const statusWith = async (tokens) => (await ownOrders(bearer(tokens))).status;
const connectionsOf = async (browser) => (await read(browser(listConnections))).connections;

describe("a caller who has not signed in", () => {
  it("gets a failed result as before, with the challenge that ChatGPT reads", async () => {
    expect(await read(ownOrders())).toMatchObject({
      status: 200,
      result: { isError: true, _meta: { "mcp/www_authenticate": [expect.stringContaining(METADATA)] } },
    });
  });

  it("gets 401 if it is Claude, though only from a personal tool, or if it asks to", async () => {
    const claude = { "user-agent": "Claude-User" };
    for (const refused of [await ownOrders(claude), await rpc("ping", {}, {}, "/mcp?sign-in")]) {
      expect([refused.status, refused.headers.get("www-authenticate")]).toEqual([
        401,
        `Bearer ${METADATA}, scope="search hold"`,
      ]);
    }
    const search = rpc("tools/call", { name: "query_knowledge", arguments: {} }, claude);
    expect((await search).status).toBe(200);
    expect((await rpc("ping", {}, bearer(await connect()), "/mcp?sign-in")).status).toBe(200);
  });

  it("is told which tools need a sign-in", async () => {
    const { result } = await read(rpc("tools/list", {}));
    const closed = result.tools.filter(({ securitySchemes }) => securitySchemes.every(({ type }) => type === "oauth2"));
    const context = { runtime, locale: "en", signal: AbortSignal.abort() };
    const refusing = [];
    for (const tool of registry.tools) {
      const run = async () => tool.run({ items: [] }, context);
      if ((await run().catch((error) => error.code)) === "forbidden") refusing.push(tool.name);
    }
    expect(closed.map(({ name }) => name)).toEqual(refusing);
    expect(closed.map(({ name }) => name)).toContain("order_train");
  });
});

describe("registering", () => {
  const flood = (more = {}) =>
    runtime.db.insert(oauthClient).values(
      Array.from({ length: MAX_UNUSED_CLIENTS }, (_, at) => ({
        id: `${at}`,
        clientId: `${at}`,
        redirectUris: [BACK],
        createdAt: new Date(1000 + at),
        ...more,
      })),
    );
  const isKept = async ({ client_id }) =>
    (await runtime.db.$count(oauthClient, eq(oauthClient.clientId, client_id))) > 0;

  it.each([
    [{ redirect_uris: ["http://127.0.0.1:4000/back"] }, undefined],
    [{ redirect_uris: ["cursor://anysphere.cursor-mcp/oauth/callback"] }, undefined],
    [{ scope: "openid claudeai", grant_types: ["client_credentials"], client_name: null }, undefined],
    [{ redirect_uris: ["http://assistant.example/back"] }, "invalid_redirect_uri"],
    [{ redirect_uris: ["javascript://assistant.example/%0Aalert(1)"] }, "invalid_redirect_uri"],
    [{ redirect_uris: [`${BACK}\n`] }, "invalid_redirect_uri"],
    [{ redirect_uris: Array(11).fill(BACK) }, "invalid_redirect_uri"],
    [{ redirect_uris: [] }, "invalid_redirect_uri"],
    [{ token_endpoint_auth_method: "private_key_jwt" }, "invalid_client_metadata"],
    [{ client_name: "x".repeat(20_000) }, "invalid_request"],
  ])("case %#", async (metadata, error) => {
    const client = await newClient(metadata);
    expect([client.error, client.status === 201]).toEqual([error, !error]);
  });

  it.each([
    "x-safari-https://other.example/cb",
    "GoogleChromes://other.example/cb",
    "microsoft-edge-https://other.example/cb",
    "firefox://open-url/?url=other.example",
    "intent://other.example/cb",
    "web+pal://other.example/cb",
  ])("refuses %s, which opens a browser", async (address) => {
    expect((await newClient({ redirect_uris: [BACK, address] })).error).toBe("invalid_redirect_uri");
  });

  it("keeps a plain name, and nothing else that the client claims", async () => {
    const client = await newClient({ client_name: "P\u202Ea\nl", logo_uri: BACK, skip_consent: true });
    expect(client).toMatchObject({ client_name: "Pal", grant_types: ["authorization_code", "refresh_token"] });
    expect(Object.keys(client).join()).not.toMatch(/logo|skip/);
  });

  it("is limited by address, and the oldest unused clients give way", async () => {
    const used = await connect();
    await runtime.db.update(oauthClient).set({ createdAt: new Date(0) });
    await flood();
    shareRuntime(withSettings(runtime, { RATE_LIMIT_PER_MINUTE: "1" }));
    expect([(await newClient()).status, (await newClient()).status]).toEqual([201, 429]);
    expect(await runtime.db.$count(oauthClient)).toBe(MAX_UNUSED_CLIENTS + 1);
    expect([await runtime.db.$count(oauthClient, eq(oauthClient.id, "0")), await statusWith(used)]).toEqual([0, 200]);
  });

  it("makes room at the cost of the address with the most", async () => {
    shareRuntime(withSettings(runtime, { TRUST_PROXY: "1" }));
    const from = (address) => newClient({}, { "x-forwarded-for": address });
    await from("203.0.113.1");
    const [{ addressDigest }] = await runtime.db.select().from(oauthClient);
    const waiting = await from("203.0.113.2");
    await runtime.db.update(oauthClient).set({ createdAt: new Date(0) });
    await flood({ addressDigest });
    await from("203.0.113.1");
    expect([await runtime.db.$count(oauthClient), await isKept(waiting)]).toEqual([MAX_UNUSED_CLIENTS, true]);
  });

  it("counts clients whose consent has gone, and they cannot keep a new one out", async () => {
    await flood({ allowedAt: new Date() });
    const client = await newClient();
    expect([await runtime.db.$count(oauthClient), await isKept(client)]).toEqual([MAX_UNUSED_CLIENTS, true]);
  });

  it("drops a client that was never let in before one that was", async () => {
    const former = await connect();
    await runtime.db.delete(oauthConsent);
    await runtime.db.update(oauthClient).set({ createdAt: new Date(0), allowedAt: new Date(0) });
    await flood();
    await newClient();
    expect([await runtime.db.$count(oauthClient), await isKept(former)]).toEqual([MAX_UNUSED_CLIENTS, true]);
  });
});

describe("consent", () => {
  it.each([
    [{ client_id: "stranger" }, "invalid_client", false],
    [{ client_id: "\0" }, "invalid_request", false],
    [{ redirect_uri: "https://other.example/back" }, "invalid_redirect", false],
    [{ redirect_uri: undefined }, "invalid_redirect", false],
    [{ code_challenge: undefined, code_challenge_method: undefined }, "invalid_request", true],
    [{ code_challenge_method: "plain" }, "invalid_request", true],
    [{ response_type: "token" }, "unsupported_response_type", true],
    [{ resource: `${ORIGIN}/a2a` }, "invalid_target", true],
    [{ resource: "https://other.example/mcp" }, "invalid_target", true],
  ])("is not asked with %j", async (more, error, isClientTold) => {
    const query = queryOf(await newClient(), more);
    const asking = await readRequest(runtime, ORIGIN, query);
    expect([asking.error, asking.back?.url.startsWith(`${BACK}?error=${error}`) ?? false]).toEqual([
      error,
      isClientTold,
    ]);
    expect([(await decide(lin, query)).status, await connectionsOf(lin)]).toEqual([400, []]);
  });

  it("names the one place that gets the code", async () => {
    const places = [BACK, "http://localhost:4000/back", "pal://claude.ai/back"];
    const client = await newClient({ redirect_uris: places });
    const asked = places.map((redirect_uri) => readRequest(runtime, ORIGIN, queryOf(client, { redirect_uri })));
    expect(await Promise.all(asked)).toMatchObject([
      { returnsTo: "assistant.example", isLocal: false },
      { returnsTo: "localhost:4000", isLocal: true },
      { returnsTo: "pal://claude.ai/back", isLocal: true },
    ]);
    const twice = `${queryOf(client)}&redirect_uri=${places[1]}`;
    expect(await readRequest(runtime, ORIGIN, twice)).toEqual({ error: "invalid_request" });
  });

  it("is for an account to give, from the app's own page", async () => {
    const [query, guest] = [queryOf(await newClient()), visitor()];
    await post(createKey, { name: "Desk" }, {}, guest);
    const tries = [
      await decide(visitor(), query),
      await decide(guest, query),
      await decide(visitor(), query, {}, bearer(await connect())),
      await decide(lin, query, {}, { origin: "https://assistant.example" }),
      await decide(lin, query, {}, { [FRAME_HEADER]: "cookie" }),
    ];
    expect(tries.map(({ status }) => status)).toEqual([401, 401, 401, 403, 403]);
  });

  it.each([
    [BACK, "https://other.example/back", false],
    ["pal://one/back", "pal://two/back", false],
    [BACK, `${BACK}/again`, true],
    ["http://127.0.0.1:4000/back", "http://127.0.0.1:4001/back", true],
  ])("given for %s and then for %s keeps earlier tokens and codes: %s", async (first, second, areKept) => {
    const client = await newClient({ redirect_uris: [first, second] });
    const allow = async (redirect_uri) => {
      const { code } = answerIn(await decide(lin, queryOf(client, { redirect_uri })));
      return () => exchange(client, code, { redirect_uri });
    };
    const tokens = { ...client, ...(await (await allow(first))()) };
    const [unused, latest] = [await allow(first), await allow(second)];
    expect([await statusWith(tokens), (await refresh(tokens)).status, (await unused()).status]).toEqual(
      areKept ? [200, 200, 200] : [401, 400, 400],
    );
    expect(await statusWith(await latest())).toBe(200);
  });

  it("may be refused", async () => {
    const answer = answerIn(await decide(lin, queryOf(await newClient()), { allow: false }));
    expect([answer, await connectionsOf(lin)]).toEqual([{ error: "access_denied", state: "a&b", iss: ORIGIN }, []]);
  });

  it("gives the scope to hold only if it is both asked for and ticked, and can take it back", async () => {
    const holder = await connect(lin, {}, { scope: "openid" });
    expect(await statusWith(holder)).toBe(200);
    await decide(lin, queryOf(holder), { mayHold: false });
    for (const tokens of [
      holder,
      await connect(lin, { mayHold: false }),
      await connect(lin, {}, { scope: "search" }),
    ]) {
      const refused = await ownOrders(bearer(tokens));
      expect([refused.status, refused.headers.get("www-authenticate")]).toEqual([
        403,
        expect.stringContaining('error="insufficient_scope"'),
      ]);
      expect((await refused.json()).result.isError).toBe(true);
    }
  });
});

describe("a code", () => {
  it("needs its own client, verifier, address and resource, and works once", async () => {
    const client = await newClient();
    const { code, ...rest } = answerIn(await decide(lin, queryOf(client)));
    expect(rest).toEqual({ state: "a&b", iss: ORIGIN });
    const wrong = [
      await exchange(await newClient(), code),
      await exchange(client, code, { code_verifier: "w".repeat(43) }),
      await exchange(client, code, { redirect_uri: `${BACK}/other` }),
      await exchange(client, code, { resource: `${ORIGIN}/a2a` }),
      await exchange(client, code, { grant_type: "client_credentials" }),
      await postForm(token, {}),
    ];
    expect(wrong.map(({ status, error }) => `${status} ${error}`)).toEqual([
      ...Array(3).fill("400 invalid_grant"),
      "400 invalid_target",
      "400 unsupported_grant_type",
      expect.stringMatching(/^400 /),
    ]);
    const tokens = await exchange(client, code, { resource: `${ORIGIN}/mcp` });
    expect(await statusWith(tokens)).toBe(200);
    expect([(await exchange(client, code)).error, await statusWith(tokens)]).toEqual(["invalid_grant", 401]);
  });

  it.each(["client_secret_basic", "client_secret_post"])("needs the secret under %s", async (method) => {
    const client = await newClient({ token_endpoint_auth_method: method });
    const { code } = answerIn(await decide(lin, queryOf(client)));
    const withSecret = (secret) =>
      method.endsWith("post")
        ? exchange(client, code, { client_secret: secret })
        : exchange({}, code, {}, { authorization: `Basic ${btoa(`${client.client_id}:${secret}`)}` });
    expect([(await exchange(client, code)).error, (await withSecret("wrong")).error]).toEqual(
      Array(2).fill("invalid_client"),
    );
    expect(await statusWith(await withSecret(client.client_secret))).toBe(200);
  });

  it("stays connected when APP_SECRET is rotated", async () => {
    const client = await newClient({ token_endpoint_auth_method: "client_secret_post" });
    const [before, after] = [
      answerIn(await decide(lin, queryOf(client))),
      answerIn(await decide(lin, queryOf(client))),
    ];
    const redeem = ({ code }) => exchange(client, code, { client_secret: client.client_secret });
    const tokens = await redeem(before);
    const rotated = { ...runtime, secret: "another secret, which is long enough too" };
    await rotateSecret(rotated, [runtime.secret]);
    shareRuntime(rotated);
    expect([await statusWith(tokens), await statusWith(await redeem(after))]).toEqual([200, 200]);
  });
});

describe("a token", () => {
  it("is good at /mcp alone, even an operator's, and ends with a new password", async () => {
    const boss = { email: "boss@example.com", password: PASSWORD, role: "operator" } as const;
    const assign = () => assignAccount(runtime, { userId: "terminal", channel: "cli" }, boss);
    await assign();
    const browser = await member(boss.email, signIn);
    const tokens = await connect(browser);
    const headers = bearer(tokens);
    shareRuntime(withSettings(runtime, { REQUIRE_API_KEY: "1" }));
    expect([await statusWith(tokens), (await browser(audit)).status]).toEqual([200, 200]);
    expect([(await post(a2a, {}, headers)).status, (await visitor()(audit, { headers })).status]).toEqual([401, 401]);
    expect((await read(visitor()(listConnections, { headers }))).connections).toEqual([]);
    expect(await statusWith({ access_token: tokens.refresh_token })).toBe(401);

    await assign();
    expect([await statusWith(tokens), (await refresh(tokens)).error]).toEqual([401, "invalid_grant"]);
  });

  it("is refreshed, and a late second use of a refresh token ends them all", async () => {
    const first = await connect();
    await runtime.db.update(oauthAccessToken).set({ expiresAt: new Date(0) });
    const expired = await ownOrders(bearer(first));
    expect([expired.status, expired.headers.get("www-authenticate")]).toEqual([401, expect.stringContaining(METADATA)]);

    const asked = { scope: "search hold", resource: `${ORIGIN}/mcp` };
    const second = await refresh(first, asked);
    expect((await refresh(first, asked)).refresh_token).toBe(second.refresh_token);
    const third = await refresh({ ...first, ...second });
    expect([await statusWith(third), third.refresh_token]).toEqual([200, expect.any(String)]);

    await runtime.db.update(oauthRefreshToken).set({ rotationReplayExpiresAt: new Date(0) });
    expect([(await refresh(first)).error, await statusWith(third)]).toEqual(["invalid_grant", 401]);
  });

  it.each([
    ["search hold", false, 403],
    ["openid search hold", true, 200],
    ["claudeai", true, 200],
    ["search", true, 403],
  ])("is refreshed for %s, within what was granted", async (scope, mayHold, status) => {
    expect(await statusWith(await refresh(await connect(lin, { mayHold }), { scope }))).toBe(status);
  });

  it("leaves only the last few used refresh tokens, whose second use is still noticed", async () => {
    const other = await connect();
    await refresh(other);
    let [used, tokens] = [undefined, await connect()];
    for (let round = 0; round < MAX_USED_TOKENS + 2; round++) {
      [used, tokens] = [tokens, { ...tokens, ...(await refresh(tokens)) }];
    }
    expect(await runtime.db.$count(oauthRefreshToken, isNotNull(oauthRefreshToken.revoked))).toBe(MAX_USED_TOKENS + 1);
    await runtime.db.update(oauthRefreshToken).set({ rotationReplayExpiresAt: new Date(0) });
    expect([await statusWith(tokens), (await refresh(used)).error, await statusWith(tokens)]).toEqual([
      200,
      "invalid_grant",
      401,
    ]);
  });

  it("is its owner's alone to revoke, which holds on another replica and for a code not yet used", async () => {
    const tokens = await connect();
    const { code } = answerIn(await decide(lin, queryOf(tokens)));
    const replica = withSettings(runtime, {});
    shareRuntime(replica);
    expect(await statusWith(tokens)).toBe(200);

    shareRuntime(runtime);
    const [{ id, ...shown }] = await connectionsOf(lin);
    expect(shown).toMatchObject({ name: "Pal", returnsTo: "assistant.example", lastUsedAt: expect.any(String) });
    const guest = visitor();
    await post(createKey, { name: "Desk" }, {}, guest);
    const end = async (browser, id) => (await browser(revokeConnection, { method: "DELETE", params: { id } })).status;
    expect([await end(guest, id), await end(lin, randomUUID()), await end(lin, "x"), await end(lin, id)]).toEqual([
      404, 404, 404, 204,
    ]);

    shareRuntime(replica);
    expect([await statusWith(tokens), (await refresh(tokens)).error, (await exchange(tokens, code)).error]).toEqual([
      401,
      "invalid_grant",
      "invalid_grant",
    ]);
  });

  it("can be given up by its client", async () => {
    const tokens = await connect();
    const giveUp = async (token) => (await postForm(revoke, { client_id: tokens.client_id, token })).status;
    expect([await giveUp("unknown"), await statusWith(tokens)]).toEqual([200, 200]);
    expect([await giveUp(tokens.refresh_token), await statusWith(tokens)]).toEqual([200, 401]);
  });

  it("is in no table and no export, outlives a sign-out, and ends with the account", async () => {
    const browser = await member("mei@example.com");
    const first = await connect(browser);
    await post(signOut, {}, {}, browser);
    const tokens = await refresh(first);
    expect([await statusWith(first), await statusWith(tokens)]).toEqual([200, 200]);

    const again = await member("mei@example.com", signIn);
    const own = await read(again(exportData));
    expect(own.connections).toMatchObject([{ name: "Pal", mayHold: true }]);
    const rows = [await runtime.db.select().from(oauthAccessToken), await runtime.db.select().from(oauthRefreshToken)];
    expect(JSON.stringify([own, rows])).not.toMatch(new RegExp(`${tokens.access_token}|${tokens.refresh_token}`));

    await again(deleteAccount, { method: "DELETE", body: { password: PASSWORD } });
    expect([await statusWith(tokens), await runtime.db.$count(oauthRefreshToken)]).toEqual([401, 0]);
  });
});

it("purges unused clients, then lapsed connections, then their clients", async () => {
  await newClient();
  await connect();
  const tables = [oauthClient, oauthConsent, oauthRefreshToken, oauthAccessToken];
  const left = [];
  for (daysAhead of [0, 8, 91, 366]) {
    await purgeOAuth(runtime);
    left.push((await Promise.all(tables.map((table) => runtime.db.$count(table)))).join(" "));
  }
  expect(left).toEqual(["2 1 1 1", "1 1 1 0", "1 0 0 0", "0 0 0 0"]);
});

describe("a second host name", () => {
  const SITE = { PUBLIC_URL: "https://trips.example" };
  const under = (settings, isVercel = false) => {
    const other = withSettings(runtime, settings);
    other.config.VERCEL = isVercel;
    shareRuntime(other);
  };

  it.each([
    [SITE, true, "trips-abc.vercel.app", "https://trips-abc.vercel.app"],
    [SITE, false, "www.trips.example", "https://www.trips.example"],
    [{ PUBLIC_URL: "https://www.trips.example" }, false, "trips.example", "https://trips.example"],
    [SITE, false, "127.0.0.1:3000", "https://trips.example"],
    [SITE, false, "other.example", undefined],
    [SITE, true, 'a"b.example', undefined],
    [{}, false, "other.example", undefined],
    [{}, false, "www.localhost", undefined],
  ])("under %j, on Vercel %s, %s is %s", async (settings, isVercel, host, origin) => {
    under(settings, isVercel);
    const get = (route) => read(visitor()(route, { headers: { host } }));
    const found = [
      await get(resourceMetadata),
      await get(serverMetadata),
      await get(card),
      await read(rpc("ping", {}, { host })),
    ];
    expect(found).toMatchObject(
      origin
        ? [
            { resource: `${origin}/mcp`, authorization_servers: [origin] },
            { issuer: origin, token_endpoint: `${origin}/api/oauth/token` },
            { url: `${origin}/a2a` },
            { status: 200 },
          ]
        : Array(4).fill({ status: 403 }),
    );
  });

  it("serves the whole sign-in", async () => {
    under(SITE, true);
    const origin = "https://www.trips.example";
    const [headers, resource] = [{ host: "www.trips.example", origin }, `${origin}/mcp`];
    const client = await newClient({}, headers);
    const browser = await member("lin@example.com", signIn);
    const { code, iss } = answerIn(await decide(browser, queryOf(client, { resource }), {}, headers));
    const tokens = await exchange(client, code, { resource }, headers);
    expect([iss, (await ownOrders({ ...headers, ...bearer(tokens) })).status]).toEqual([origin, 200]);
    expect((await ownOrders({ ...headers, origin: "https://other.example" })).status).toBe(403);
  });
});
