import { z } from "zod";
import { registerClient } from "@/lib/identity/oauth/provider";
import { clientAddress } from "../../client-address";
import { readJson } from "../../http";
import { clientRoute, MAX_CLIENT_BYTES } from "../client-route";

export const POST = clientRoute("clients", async (request, runtime) => {
  const metadata = await readJson(request, z.unknown(), MAX_CLIENT_BYTES);
  const address = clientAddress(request, runtime.config);
  return Response.json(await registerClient(runtime, metadata, address), { status: 201 });
});
