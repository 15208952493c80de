// A resource server on the TypeScript SDK 2.x, which trusts the issuer in its environment.
// Usage: protected-v2.js http PORT
import { toNodeHandler } from "@modelcontextprotocol/node";
import {
  type AuthInfo,
  createMcpHandler,
  getOAuthProtectedResourceMetadataUrl,
  McpServer,
  OAuthError,
  OAuthErrorCode,
  type OAuthMetadata,
  oauthMetadataResponse,
  requireBearerAuth,
} from "@modelcontextprotocol/server";
import { createRemoteJWKSet, jwtVerify } from "jose";
import { reset } from "./calculator.js";
import { record } from "./journal.js";
import { listen } from "./listen.js";

function build(): McpServer {
  const server = new McpServer({ name: "protected-typescript", version: "1.0.0" });
  server.registerTool("reset", { description: "Reset the calculator." }, reset);
  return server;
}

record("launch");
const port = process.argv[3];
const issuer = process.env.MCP_ASSAY_ISSUER;
const keys = createRemoteJWKSet(new URL(process.env.MCP_ASSAY_JWKS_URI ?? ""));
const resource = new URL(`http://127.0.0.1:${port}/mcp`);
const scopes = ["calculate"];

/** Verifies the signature, issuer and expiry. The SDK compares the audience and the scopes. */
async function verifyAccessToken(token: string): Promise<AuthInfo> {
  const { payload } = await jwtVerify(token, keys, { issuer }).catch(() => {
    throw new OAuthError(OAuthErrorCode.InvalidToken, "The token is not valid");
  });
  return {
    token,
    clientId: String(payload.client_id),
    scopes: String(payload.scope).split(" "),
    expiresAt: payload.exp,
    resource: typeof payload.aud === "string" ? new URL(payload.aud) : undefined,
  };
}

const published = await fetch(`${issuer}/.well-known/oauth-authorization-server`);
const oauthMetadata = (await published.json()) as OAuthMetadata;
const metadata = { oauthMetadata, resourceServerUrl: resource, scopesSupported: scopes };
const gate = requireBearerAuth({
  verifier: { verifyAccessToken },
  requiredScopes: scopes,
  expectedResource: resource,
  resourceMetadataUrl: getOAuthProtectedResourceMetadataUrl(resource),
});
const mcp = createMcpHandler(build);
const route = toNodeHandler({
  async fetch(request) {
    const authInfo = oauthMetadataResponse(request, metadata) ?? (await gate(request));
    return authInfo instanceof Response ? authInfo : mcp.fetch(request, { authInfo });
  },
});
listen(port, {
  "/mcp": route,
  "/.well-known/oauth-protected-resource/mcp": route,
  "/.well-known/oauth-authorization-server": route,
});
