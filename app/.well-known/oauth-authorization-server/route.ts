import { serverMetadata } from "@/lib/identity/oauth/discovery";
import { route } from "../../api/http";
import { ownOrigin } from "../../api/origin";

export const GET = route(async (request, { config }) => Response.json(serverMetadata(ownOrigin(request, config))));
