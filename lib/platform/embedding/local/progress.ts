/** Where progress is shown: the process's standard error, or a stand-in for it. */
export interface Terminal {
  isTTY?: boolean;
  write(text: string): unknown;
}

const CLEAR_LINE = "\x1b[2K";

const megabytes = (bytes: number): number => Math.round(bytes / 1e6);

/**
 * Tells the user that the model is being downloaded, since they did not ask for it, and gives a function that shows
 * how many bytes have arrived. A terminal gets one line that is rewritten; a log file gets a line for each tenth.
 */
export function announceDownload(terminal: Terminal, folder: string, total: number): (bytes: number) => void {
  terminal.write(
    `Downloading the model for search by meaning (${megabytes(total)} MB, once) to ${folder}\n` +
      "Until it is there, search is by keyword. To do without it, set EMBEDDER=off.\n",
  );
  const step = terminal.isTTY ? 1 : 10;
  let shownStep = -1;
  return (bytes) => {
    const percent = Math.floor((100 * bytes) / total);
    if (Math.floor(percent / step) === shownStep) return;
    shownStep = Math.floor(percent / step);
    const line = `Downloading the model: ${percent}% (${megabytes(bytes)} of ${megabytes(total)} MB)`;
    // The cursor goes back to the start of the line, so that any other output covers the line rather than joining it.
    terminal.write(terminal.isTTY ? `${CLEAR_LINE}${line}${percent < 100 ? "\r" : "\n"}` : `${line}\n`);
  };
}
