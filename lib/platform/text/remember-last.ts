/**
 * Wraps a pure function of texts so that it keeps its last result, which callers must not change. Two dozen readers
 * look at one message in turn, and each would otherwise do the same work on it.
 */
export function rememberLast<Texts extends string[], Result>(
  work: (...texts: Texts) => Result,
): (...texts: Texts) => Result {
  let last: { texts: Texts; result: Result } | undefined;
  return (...texts) => {
    if (!last || last.texts.some((text, at) => text !== texts[at])) last = { texts, result: work(...texts) };
    return last.result;
  };
}
