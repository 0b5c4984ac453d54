import { useState } from "react";

export interface Action {
  run: (work: () => Promise<unknown>) => Promise<void>;
  pending: boolean;
  error: Error | undefined;
}

/** What a button does: one request at a time, with its failure kept to be shown. */
export function useAction(): Action {
  const [pending, setPending] = useState(false);
  const [error, setError] = useState<Error>();
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (pending) return;
    setPending(true);
    setError(undefined);
    await work().catch(setError);
    setPending(false);
  }
  return { run, pending, error };
}
