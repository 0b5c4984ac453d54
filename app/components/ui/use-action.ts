import { useRef, useState } from "react";

export interface Action<Args extends unknown[]> {
  /** Does nothing while an earlier run is under way. */
  run(...args: Args): Promise<void>;
  state: "idle" | "busy" | "done" | "failed";
  error?: Error;
}

/** Something that a button or a form asks of the server, with how it last went. */
export function useAction<Args extends unknown[]>(act: (...args: Args) => Promise<unknown>): Action<Args> {
  const [outcome, setOutcome] = useState<Omit<Action<Args>, "run">>({ state: "idle" });
  const isBusy = useRef(false);

  async function run(...args: Args): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setOutcome({ state: "busy" });
    try {
      await act(...args);
      setOutcome({ state: "done" });
    } catch (error) {
      setOutcome({ state: "failed", error: error as Error });
    } finally {
      isBusy.current = false;
    }
  }

  return { run, ...outcome };
}
