/**
 * Resolves when the process is told to stop. The listeners stay, since Ctrl-C arrives twice: from the terminal and from
 * npm.
 */
export function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
  });
}
