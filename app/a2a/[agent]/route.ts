import { servedAgent } from "@/agents/a2a/served";
import { a2aRoutes } from "../routes";

export const POST = a2aRoutes(servedAgent).endpoint;
