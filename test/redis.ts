import { Redis } from "ioredis";
import { json, standIn } from "./stand-in";

/** A real Redis, which the tests may write to. */
export const REDIS_URL = process.env.TEST_REDIS_URL;

/** Upstash's REST API, as documented, in front of a real Redis. */
export async function upstashBridge(redisUrl: string) {
  const redis = new Redis(redisUrl);
  const run = ([name, ...args]) =>
    redis.call(name, ...args).then(
      (result) => ({ result }),
      ({ message }) => ({ error: message }),
    );
  const server = await standIn(async ({ url, headers, body }, response) => {
    if (headers.authorization !== "Bearer token") return json(response, { error: "Unauthorized" }, 401);
    const encode = (_, value) =>
      headers["upstash-encoding"] && typeof value === "string" && value !== "OK"
        ? Buffer.from(value).toString("base64")
        : value;
    const reply = url.pathname === "/pipeline" ? await Promise.all(body.map(run)) : await run(body);
    json(response, JSON.parse(JSON.stringify(reply, encode)), reply.error ? 400 : 200);
  });
  return {
    ...server,
    settings: { UPSTASH_REDIS_REST_URL: server.url, UPSTASH_REDIS_REST_TOKEN: "token" },
    stop() {
      server.stop();
      redis.disconnect();
    },
  };
}
