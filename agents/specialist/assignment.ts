import type { Task } from "@/lib/coordinator/task";
import type { ToolReply } from "@/lib/mcp/client";
import type { ToolCall } from "@/lib/mcp/tool";
import type { Span } from "@/lib/platform/trace/tracer";
import type { Situation } from "../planner/reading";

/** A task, with what a specialist needs to carry it out. */
export interface Assignment extends Omit<Situation, "memory"> {
  task: Task;
  signal: AbortSignal;
  span: Span;
  callTool(call: ToolCall): Promise<ToolReply>;
}
