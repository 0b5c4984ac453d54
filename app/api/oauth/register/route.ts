import { z } from "zod";
import { registerClient } from "@/lib/identity/oauth/provider";
import { readJson } from "../../http";
import { clientRoute, MAX_CLIENT_BYTES } from "../client-route";

export const POST = clientRoute("clients", async (request, runtime) => {
  const metadata = await readJson(request, z.unknown(), MAX_CLIENT_BYTES);
  return Response.json(await registerClient(runtime, metadata), { status: 201 });
});
