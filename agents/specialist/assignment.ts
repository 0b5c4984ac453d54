import type { Task } from "@/lib/conversation/coordinator/task";
import type { ToolCall } from "@/lib/conversation/coordinator/tool";
import type { Span } from "@/lib/platform/trace/tracer";
import type { ToolReply } from "@/lib/protocols/mcp/client";
import type { Situation, ThreadState } from "../situation/situation";

/** A task, with what a specialist needs to carry it out. */
export interface Assignment extends Omit<Situation, keyof ThreadState> {
  task: Task;
  signal: AbortSignal;
  span: Span;
  callTool(call: ToolCall): Promise<ToolReply>;
}
