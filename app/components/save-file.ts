/** Long enough for any browser to have begun the download. */
const KEEP_FILE_MS = 60_000;

/** Has the browser save a reply as a file, by default under the name that the server gave. */
export async function saveFile(response: Response, name?: string): Promise<void> {
  const download = name ?? /filename="([^"]*)"/.exec(response.headers.get("content-disposition") ?? "")?.[1] ?? "";
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
