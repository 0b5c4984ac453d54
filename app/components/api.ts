/** A request that failed. Its message is the server's own, or empty if there was none. */
export class RequestError extends Error {
  /** Null when the server could not be reached. */
  readonly status: number | null;

  constructor(status: number | null, message = "") {
    super(message);
    this.status = status;
  }
}

let send: typeof fetch = (url, init) => fetch(url, init);

/**
 * Replaces `fetch` for every request. The embedded chat uses it to add its session, so no page may call `fetch`
 * directly.
 */
export function sendThrough(sender: typeof fetch): void {
  send = sender;
}

/** Like `fetch`, but anything short of success throws. */
export async function request(url: RequestInfo | URL, init?: RequestInit): Promise<Response> {
  const response = await send(url, init).catch((error: unknown) => {
    throw init?.signal?.aborted ? error : new RequestError(null);
  });
  if (response.ok) return response;
  const body: { error?: { message?: string } } | null = await response.json().catch(() => null);
  throw new RequestError(response.status, body?.error?.message);
}

export async function getJson<Body>(url: string): Promise<Body> {
  return (await request(url)).json();
}

/** Sends JSON, and asks for any refusal to be in the page's language. */
export function sendJson(url: string, body: object, method = "POST"): Promise<Response> {
  const headers = { "content-type": "application/json", "accept-language": document.documentElement.lang };
  return request(url, { method, headers, body: JSON.stringify(body) });
}

export function isNotFound(error: unknown): boolean {
  return error instanceof RequestError && error.status === 404;
}

/** The server understood and said no, so asking again would not help. */
export function isRefusal(error: unknown): boolean {
  return error instanceof RequestError && (error.status === 400 || error.status === 409);
}
