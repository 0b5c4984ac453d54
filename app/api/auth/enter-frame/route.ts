import { z } from "zod";
import { enterFrame } from "@/lib/accounts/enter-frame";
import { accountRoute } from "../account-route";

export const POST = accountRoute(z.object({ ticket: z.string().max(100) }), enterFrame, "frame");
