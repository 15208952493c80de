"""A resource server on the Python SDK 2.x, which trusts the issuer in its environment.

Usage: protected_v2.py http PORT | sse PORT. With ANY_AUDIENCE set, it skips the audience check.
"""

import asyncio
import os
import sys

import jwt
from mcp.server import MCPServer
from mcp.server.auth.provider import AccessToken
from mcp.server.auth.settings import AuthSettings

import calculator
from journal import record


class Verifier:
    """Verifies the signature, issuer and expiry. The SDK compares the audience and the scopes."""

    def __init__(self) -> None:
        self.keys = jwt.PyJWKClient(os.environ["MCP_ASSAY_JWKS_URI"])

    async def verify_token(self, token: str) -> AccessToken | None:
        try:
            key = await asyncio.to_thread(self.keys.get_signing_key_from_jwt, token)
            claims = jwt.decode(token, key, ["ES256"], issuer=ISSUER, options={"verify_aud": False})
        except jwt.PyJWTError:
            return None
        audience = claims.get("aud")
        return AccessToken(
            token=token,
            client_id=claims["client_id"],
            subject=claims["sub"],
            scopes=claims["scope"].split(),
            expires_at=claims["exp"],
            resource=audience if isinstance(audience, str) else None,
        )


record("launch")
ISSUER = os.environ["MCP_ASSAY_ISSUER"]
transport, port = sys.argv[1:]
settings = {
    "issuer_url": ISSUER,
    "resource_server_url": f"http://127.0.0.1:{port}/{'sse' if transport == 'sse' else 'mcp'}",
    "required_scopes": ["calculate"],
    "validate_token_resource": "ANY_AUDIENCE" not in os.environ,
}
mcp = MCPServer("protected-python", token_verifier=Verifier(), auth=AuthSettings.model_validate(settings))
mcp.tool()(calculator.add)
mcp.resource("config://app")(calculator.config)
if transport == "sse":
    mcp.run("sse", host="127.0.0.1", port=int(port))
else:
    mcp.run("streamable-http", host="127.0.0.1", port=int(port))
