import { listCodeTargets } from "@/lib/operator/desk/codes";
import { deskRoute } from "../desk-route";

export const GET = deskRoute(({ runtime, locale }) => listCodeTargets(runtime, locale));
