import { issueTokens } from "@/lib/identity/oauth/provider";
import { formRoute } from "../client-route";

export const POST = formRoute(issueTokens);
