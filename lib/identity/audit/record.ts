import type { Database } from "@/db/client";
import { auditLog } from "@/db/schema/audit";

/** The way by which a request came in. The audit log stores it in the column `door`, whose name is released. */
type Channel =
  /** A route of the public API, which is what a page's buttons call. */
  | "web"
  /** A person's own words in the web chat, as read by code. */
  | "chat"
  /** A tool, which a model or another program may have called. */
  | "tool"
  | "desk"
  | "cli"
  /** A payment gateway's report, whether it sent a notice or was asked. */
  | "gateway"
  /** No request at all: a hold ran out. */
  | "clock";

/** Who does something. It comes from the session, never from a message, a tool's input or a model. */
export interface Actor {
  userId: string;
  channel: Channel;
  /** The network address, where there is one. */
  address?: string;
  /** False for a caller who may only search. */
  mayHold?: boolean;
}

export interface AuditEntry {
  /** Such as `order.confirm`. */
  action: string;
  /** The id of what was written. */
  subject: string;
  /** Never a document number, a password or a token. */
  details?: Record<string, unknown>;
}

/**
 * Adds a line to the audit log. Call it inside the transaction that makes the write, so that both commit or neither.
 */
export async function recordWrite(
  tx: Database,
  at: Date,
  { userId, channel }: Actor,
  entry: AuditEntry,
): Promise<void> {
  await tx.insert(auditLog).values({ at, userId, door: channel, details: {}, ...entry });
}
