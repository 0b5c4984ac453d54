import type { ToolAnnotations } from "@modelcontextprotocol/sdk/types.js";
import type { z } from "zod";
import type { Actor } from "@/lib/identity/audit/record";
import { AppError } from "@/lib/platform/errors";
import type { Locale, Text } from "@/lib/platform/locale";
import type { Found } from "@/lib/travel/result";
import type { TravelRuntime } from "@/lib/travel/runtime";

export interface ToolContext {
  runtime: TravelRuntime;
  /** The language of names and messages. Every tool takes it as the optional input `language`. */
  locale: Locale;
  signal: AbortSignal;
  /** Absent for a caller who is not known. */
  actor?: Actor;
}

/** The caller of a tool that works on their own data. Refuses a caller who is unknown, or may only search. */
export function ownerOf({ actor }: ToolContext): Actor {
  if (actor && actor.mayHold !== false) return actor;
  throw new AppError("forbidden", {
    zh: "这需要带有 hold 权限的 API 密钥，或登录并允许占位",
    en: "This needs an API key with the scope to hold, or a sign-in that allows it",
  });
}

export interface ToolCall {
  name: string;
  input: Record<string, unknown>;
}

/** An MCP tool. It validates and calls `lib`; an `AppError` that it throws is shown to the caller. */
export interface Tool<Input extends z.ZodObject = z.ZodObject, Item = unknown> {
  name: string;
  /** What an assistant shows its user in place of the name. */
  title: Text;
  description: string;
  input: Input;
  output: z.ZodType<Found<Item>>;
  annotations: ToolAnnotations;
  /** An assistant can show this tool's result as a card: see app/mcp/cards. */
  hasCard?: boolean;
  /** The tool calls `ownerOf`. MCP clients are told so, in order that they can offer to sign in. */
  isPersonal?: boolean;
  run(input: z.output<Input>, context: ToolContext): Promise<Found>;
}

export function defineTool<Input extends z.ZodObject, Item>(tool: Tool<Input, Item>): Tool<Input, Item> {
  return tool;
}

/** A call whose input the compiler checks. */
export function callOf<Input extends z.ZodObject>(tool: Tool<Input>, input: z.input<Input>): ToolCall {
  return { name: tool.name, input };
}
