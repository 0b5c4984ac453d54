import { z } from "zod";

/** An assistant that a user has let in by OAuth. */
export interface Connection {
  id: string;
  /** As the client gave it, or else `returnsTo`. */
  name: string;
  returnsTo: string;
  mayHold: boolean;
  createdAt: string;
  lastUsedAt: string | null;
}

/** The user's answer on the consent page. `query` is that page's own, as the client wrote it. */
export const Decision = z.object({ query: z.string().max(8000), allow: z.boolean(), mayHold: z.boolean() });
export type Decision = z.infer<typeof Decision>;
