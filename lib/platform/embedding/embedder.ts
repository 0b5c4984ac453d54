/** Turns texts into vectors whose cosine tells how near their meanings are. */
export interface Embedder {
  /** Stored with every vector, since those of two models cannot be compared. */
  model: string;
  /** False while the model is being fetched or loaded, and for a while after a failure. Search is then by keyword. */
  ready(): boolean;
  /** A vector for each text, in order. It fails with an `AppError` whose words are safe to log. */
  embed(texts: string[], signal: AbortSignal): Promise<number[][]>;
  /** How long a turn should wait for one vector before it does without. */
  patienceMs: number;
  status(): EmbedderStatus;
  /** Downloads and loads the model, if need be. Only a long-running process calls this. It never throws. */
  prepare(): Promise<void>;
  close(): Promise<void>;
}

export interface EmbedderStatus {
  kind: "api" | "local";
  state: "ready" | "absent" | "downloading" | "loading" | "failed";
  /** How much of the download is done. */
  percent?: number;
}
