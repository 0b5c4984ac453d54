// The names by which the framed chat is known. Pages import this file, so it must stay free of server code.

/** The one page that another site may frame. */
export const FRAME_PATH = "/embed";

/**
 * Every request of that page has this header: `BY_COOKIE`, or else `BY_TOKEN` and the token so far, if there is one.
 * Another site cannot send it without a preflight, which is never granted.
 */
export const FRAME_HEADER = "smartvoyage-frame";
export const BY_COOKIE = "cookie";
export const BY_TOKEN = "token=";
