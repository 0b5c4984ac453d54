// What tells an MCP client how to sign in. A client trusts only documents that match the address it was given, so under
// each of its host names the server is its own issuer.
import { SCOPES } from "../keys/key";

export const AUTHORIZE_PATH = "/authorize";
export const GRANT_TYPES = ["authorization_code", "refresh_token"] as const;
export const AUTH_METHODS = ["none", "client_secret_basic", "client_secret_post"] as const;

/** Protected resource metadata (RFC 9728). */
export function resourceMetadata(origin: string): object {
  return {
    resource: `${origin}/mcp`,
    authorization_servers: [origin],
    scopes_supported: SCOPES,
    bearer_methods_supported: ["header"],
  };
}

/** Authorization server metadata (RFC 8414). better-auth's own would list endpoints that are not served. */
export function serverMetadata(origin: string): object {
  return {
    issuer: origin,
    authorization_endpoint: origin + AUTHORIZE_PATH,
    token_endpoint: `${origin}/api/oauth/token`,
    registration_endpoint: `${origin}/api/oauth/register`,
    revocation_endpoint: `${origin}/api/oauth/revoke`,
    scopes_supported: SCOPES,
    response_types_supported: ["code"],
    response_modes_supported: ["query"],
    grant_types_supported: GRANT_TYPES,
    token_endpoint_auth_methods_supported: AUTH_METHODS,
    revocation_endpoint_auth_methods_supported: AUTH_METHODS,
    code_challenge_methods_supported: ["S256"],
    authorization_response_iss_parameter_supported: true,
  };
}

const ERRORS = {
  invalid_token: "The key or token is not valid",
  insufficient_scope: "Sign in, and allow holding",
};

/** The value of `WWW-Authenticate` that points a client to the resource metadata. */
export function challenge(origin: string, error?: keyof typeof ERRORS): string {
  const metadata = `${origin}/.well-known/oauth-protected-resource/mcp`;
  const cause = error ? `error="${error}", error_description="${ERRORS[error]}", ` : "";
  return `Bearer ${cause}resource_metadata="${metadata}", scope="${SCOPES.join(" ")}"`;
}

/**
 * Whether a requested resource (RFC 8707) is this server's `/mcp`, the only one that tokens are issued for. Another
 * server that names this one as its issuer therefore gets no token.
 */
export function isOwnResource(resource: string, origin: string): boolean {
  const url = URL.parse(resource);
  return url?.origin === origin && /^\/mcp\/?$/.test(url.pathname);
}
