/** One browser calling route handlers directly, with its own cookies. */
export function visitor() {
  const cookies = new Map();
  return async (handler, { method = "GET", path = "/", body, params = {}, headers = {} } = {}) => {
    const request = new Request(`http://localhost:3000${path}`, {
      method,
      body: typeof body === "object" ? JSON.stringify(body) : body,
      headers: {
        "content-type": "application/json",
        accept: "application/json",
        cookie: [...cookies.values()].join("; "),
        ...headers,
      },
    });
    const response = await handler(request, { params: Promise.resolve(params) });
    for (const line of response.headers.getSetCookie()) cookies.set(line.split("=")[0], line.split(";")[0]);
    return response;
  };
}
