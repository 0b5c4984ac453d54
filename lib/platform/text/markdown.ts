// Replies are light Markdown. Pages import this file, so it must stay free of server code.

/** A web address, inside which the page reads no Markdown. */
export const ADDRESS = /(https?:\/\/[\w\-.~:/?#@!$&'()+,;=%]+)/;

/** The characters that the page would read as Markdown. It shows HTML, "~" and entities as typed. */
const INLINE = /[*`|]|\\(?=[!-/:-@[-`{-~]|$)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|\](?=[(:])/gmu;
const BLOCK = /^([ \t]*)(?=#{1,6}(?:\s|$)|[-+](?:\s|$)|>|[-=][-= \t]*$)/gm;
const NUMBERED = /^([ \t]*\d{1,9})(?=[.)](?:\s|$))/gm;

/**
 * Makes a name or someone else's text show as typed in a reply. Ordinary names, times, prices, phone numbers and
 * addresses come back unchanged, since the command line and other agents read replies as plain text.
 */
export function escapeMarkdown(text: string): string {
  return text
    .split(ADDRESS)
    .map((piece, index) => (index % 2 === 1 ? piece : piece.replace(INLINE, "\\$&")))
    .join("")
    .replace(BLOCK, "$1\\")
    .replace(NUMBERED, "$1\\");
}
