import { Decision } from "@/lib/identity/oauth/connection";
import { decide } from "@/lib/identity/oauth/consent";
import { admitCaller } from "../../auth/account-route";
import { readJson, route } from "../../http";
import { ownOrigin } from "../../origin";

export const POST = route(async (request, runtime) => {
  const origin = ownOrigin(request, runtime.config);
  const { headers } = await admitCaller(request, runtime, "app");
  return Response.json({ url: await decide(runtime, origin, headers, await readJson(request, Decision)) });
});
