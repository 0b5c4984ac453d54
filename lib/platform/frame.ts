// Constants of the chat that other sites embed. Pages import this file, so it must stay free of server code.

/** The one page that another site may frame. */
export const FRAME_PATH = "/embed";

/**
 * Sent with every request of the framed chat. Its value is `BY_COOKIE`, or `BY_TOKEN` and any session token after it.
 * Another site cannot send it without a preflight, which is never granted.
 */
export const FRAME_HEADER = "smartvoyage-frame";
export const BY_COOKIE = "cookie";
export const BY_TOKEN = "token=";
