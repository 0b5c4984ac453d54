/** Turns texts into vectors whose cosine tells how near their meanings are. */
export interface Embedder {
  /** Stored with every vector, since those of two models cannot be compared. */
  model: string;
  /** False while it is being fetched, and for a while after it has failed. Callers then do without. */
  ready(): boolean;
  /** A vector for each text, in order. It fails with an `AppError` whose words are safe to log. */
  embed(texts: string[], signal: AbortSignal): Promise<number[][]>;
  /** How long a turn should wait for one vector before it does without. */
  patienceMs: number;
  status(): EmbedderStatus;
  /** Fetches and loads what it needs. Only a process that stays up calls it; it never fails. */
  prepare(): Promise<void>;
  close(): Promise<void>;
}

export interface EmbedderStatus {
  kind: "api" | "local";
  state: "ready" | "absent" | "downloading" | "loading" | "failed";
  /** Of a download. */
  percent?: number;
}
