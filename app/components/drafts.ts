// What has been typed and not yet sent, kept for this tab so that a reload does not lose it.
// Browsers write session storage to disk and restore it with a closed tab, so a draft must hold no document number.

const PREFIX = "draft:";

/** A browser may refuse storage, and then nothing is kept. */
function withStorage<Value>(act: (storage: Storage) => Value): Value | undefined {
  try {
    return act(sessionStorage);
  } catch {
    return undefined;
  }
}

export function readDraft(key: string): unknown {
  return withStorage((storage) => JSON.parse(storage.getItem(PREFIX + key) ?? "null")) ?? undefined;
}

export function keepDraft(key: string, draft: unknown): void {
  withStorage((storage) => storage.setItem(PREFIX + key, JSON.stringify(draft)));
}

export function dropDraft(key: string): void {
  withStorage((storage) => storage.removeItem(PREFIX + key));
}

/** Call this when the next person at this browser may be someone else, as on signing out. */
export function dropAllDrafts(): void {
  withStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
  });
}
