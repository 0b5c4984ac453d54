import { z } from "zod";
import { jsonText } from "./fields";

const DEFAULT_TIMEOUT_MS = 150_000;

const address = z
  .url({ protocol: /^https?$/, error: "must be an http or https address", abort: true })
  .refine((url) => !new URL(url).username, "must hold no password; use `token`");
const names = z.array(z.string().min(1));

const AgentSetting = z
  .strictObject({
    /** An A2A agent: its card, or the address that the card is under. */
    card: address.optional(),
    /** An MCP server, of which only `tools` are used. */
    mcp: address.optional(),
    tools: names.min(1).optional(),
    token: z
      .string()
      .regex(/^[!-~]+$/, "must be printable ASCII with no spaces")
      .optional(),
    /** The built-in skills that this agent takes over. An agent named like a built-in one takes all of its skills. */
    replaces: names.optional(),
    /** Extra words that ask for one of the agent's skills or tools, keyed by the agent's own id for it. */
    cues: z.record(z.string(), names).optional(),
    timeoutMs: z.int().min(100).max(3_600_000).default(DEFAULT_TIMEOUT_MS),
    presenting: z.string().max(1000).optional(),
  })
  .refine(({ card, mcp }) => !(card && mcp), "must have `card` or `mcp`, not both")
  .refine(({ card, mcp, presenting }) => card || mcp || presenting, "must have `card`, `mcp` or `presenting`")
  .refine(({ mcp, tools }) => !mcp === !tools, "must have `mcp` and `tools`, the tools that it may use, or neither")
  .refine(({ card, replaces }) => card || !replaces, "must have `card` to replace a skill");
export type AgentSetting = z.infer<typeof AgentSetting>;

/** The AGENTS setting: JSON, by agent name. */
export const AgentSettings = jsonText('must be JSON, such as {"visa":{"card":"https://visa.example.com"}}').pipe(
  z.record(z.string().regex(/^[a-z][a-z\d-]{0,23}$/), AgentSetting, {
    error: ({ code }) =>
      code === "invalid_key" ? "must be a name of up to 24 small letters, digits and hyphens" : undefined,
  }),
);
