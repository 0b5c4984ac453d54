import { servedAgent } from "@/agents/a2a/served";
import { a2aRoutes } from "../../a2a/routes";

export const GET = a2aRoutes(servedAgent).card;
