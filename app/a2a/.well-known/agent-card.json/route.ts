import { servedAgent } from "@/agents/a2a/served";
import { a2aRoutes } from "../../routes";

export const GET = a2aRoutes(servedAgent).card;
