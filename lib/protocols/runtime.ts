import type { ConversationRuntime } from "@/lib/conversation/runtime";
import type { Directory } from "./remote/directory";

/** The part of the runtime that deals with other agents. */
export interface ProtocolRuntime extends ConversationRuntime {
  /** What the remote agents offer. */
  remotes: Directory;
}
