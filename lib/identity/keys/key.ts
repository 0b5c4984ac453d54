import { z } from "zod";
import { userText } from "@/lib/platform/text/user-text";

export const MAX_KEY_NAME_LENGTH = 60;

/** Every key may search. */
export const NewKey = z.object({ name: userText(MAX_KEY_NAME_LENGTH), mayHold: z.boolean().default(false) });
export type NewKey = z.infer<typeof NewKey>;

export interface ApiKey extends NewKey {
  id: string;
  prefix: string;
  createdAt: string;
  lastUsedAt: string | null;
}

/** The only time that the secret is seen. */
export interface IssuedKey extends ApiKey {
  secret: string;
}
