import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import type { Tool, ToolContext } from "@/lib/conversation/coordinator/tool";
import { ERROR_STATUS, isAppError, outageOf, parseInput } from "@/lib/platform/errors";
import { Locale, type Text } from "@/lib/platform/locale";

/** The key in a failed result's `_meta` that names the argument at fault. */
export const FIELD_AT_FAULT = "smartvoyage/field";

/** The key in `_meta` that marks a failure as the server's own fault, so that trying again may help. */
export const UNEXPECTED = "smartvoyage/unexpected";

export const INTERNAL_FAULT: Text = { zh: "出现了内部错误", en: "something went wrong on our side" };

/** The argument that every tool takes besides its own input. */
export const Language = z.object({
  language: Locale.default("en").describe("The language of names and messages in the result"),
});

export function failedResult(text: string, field?: string): CallToolResult {
  return { isError: true, content: [{ type: "text", text }], _meta: { [FIELD_AT_FAULT]: field } };
}

/** Checks a call's input, runs it and checks its output. A failure is a result, so that the caller's model can read it. */
export async function runTool(
  tool: Tool,
  input: unknown,
  context: Omit<ToolContext, "locale">,
): Promise<CallToolResult> {
  let locale: Locale = "en";
  try {
    locale = parseInput(Language, input).language;
    const found = tool.output.parse(await tool.run(parseInput(tool.input, input), { ...context, locale }));
    return { structuredContent: { ...found }, content: [{ type: "text", text: JSON.stringify(found) }] };
  } catch (error) {
    const known = isAppError(error) ? error : undefined;
    if (!context.signal.aborted && (!known || ERROR_STATUS[known.code] >= 500)) {
      context.runtime.log[known ? "warn" : "error"]({ err: error, tool: tool.name }, "a tool failed");
    }
    if (known) return failedResult(known.say(locale), known.field);
    return { ...failedResult(outageOf(error)?.say(locale) ?? INTERNAL_FAULT[locale]), _meta: { [UNEXPECTED]: true } };
  }
}
