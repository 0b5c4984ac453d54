import { z } from "zod";
import { userText } from "@/lib/platform/text/user-text";

export const MAX_KEY_NAME_LENGTH = 60;

/** What an OAuth token may be allowed to do. An API key has the same two rights. */
export const SCOPES = ["search", "hold"];

/** Tells an OAuth access token from a key, which begins with `sv_`. */
export const TOKEN_PREFIX = "svt_";

/** Every key may search, so holding is the only right to choose. */
export const NewKey = z.object({ name: userText(MAX_KEY_NAME_LENGTH), mayHold: z.boolean().default(false) });
export type NewKey = z.infer<typeof NewKey>;

export interface ApiKey extends NewKey {
  id: string;
  prefix: string;
  createdAt: string;
  lastUsedAt: string | null;
}

/** A key as it is returned on creation, the only time that its secret is shown. */
export interface IssuedKey extends ApiKey {
  secret: string;
}
