// How the frame's requests carry its session. The server's side is lib/identity/auth/frame-session.ts.
import { BY_COOKIE, BY_TOKEN, FRAME_HEADER } from "@/lib/platform/frame";

const KEY = "frame-session";

/** The session's token in a browser that refuses both cookies and storage, where it lasts as long as the page. */
let remembered: string | undefined;
let hasCookies: boolean | undefined;

/** Whether the browser keeps partitioned cookies. Safari before 26.2 does not, nor does any browser over plain HTTP. */
function keepsPartitionedCookies(): boolean {
  const probe = (seconds: number): void => {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing where this matters
    document.cookie = `__Host-probe=1; Max-Age=${seconds}; Path=/; Secure; SameSite=None; Partitioned`;
  };
  probe(10);
  const isKept = document.cookie.includes("__Host-probe=");
  probe(0);
  return isKept;
}

/**
 * A browser without partitioned cookies keeps the token in local storage, which it also separates for each embedding
 * site.
 */
function keptToken(): string | undefined {
  try {
    return localStorage.getItem(KEY) ?? remembered;
  } catch {
    return remembered;
  }
}

function keepToken(token: string): void {
  try {
    if (token === BY_TOKEN) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, token);
    remembered = undefined;
  } catch {
    remembered = token;
  }
}

export async function fetchInFrame(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  hasCookies ??= keepsPartitionedCookies();
  const headers = new Headers(init?.headers);
  headers.set(FRAME_HEADER, keptToken() ?? (hasCookies ? BY_COOKIE : BY_TOKEN));
  const response = await fetch(url, { ...init, headers });
  const token = response.headers.get(FRAME_HEADER);
  if (token) keepToken(token);
  return response;
}
