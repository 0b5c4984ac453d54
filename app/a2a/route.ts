import { servedAgent } from "@/agents/a2a/served";
import { a2aRoutes } from "./routes";

export const maxDuration = 300;

export const POST = a2aRoutes(servedAgent).endpoint;
