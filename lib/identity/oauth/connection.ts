import { z } from "zod";

/** An assistant, such as an MCP client, that a user has allowed to act for them through OAuth. */
export interface Connection {
  id: string;
  /** The name that the client registered, or else `returnsTo`. */
  name: string;
  returnsTo: string;
  mayHold: boolean;
  createdAt: string;
  lastUsedAt: string | null;
}

/** The user's answer on the consent page. `query` is that page's query string, as the client wrote it. */
export const Decision = z.object({ query: z.string().max(8000), allow: z.boolean(), mayHold: z.boolean() });
export type Decision = z.infer<typeof Decision>;
