"""A server with the authorization server of the Python SDK 2.x, which approves everyone at once.

Usage: login_v2.py http PORT. The SDK checks clients, redirect URIs, PKCE and expiry; this only stores.
"""

import secrets
import sys
import time

from mcp.server import MCPServer
from mcp.server.auth.provider import (
    AccessToken,
    AuthorizationCode,
    AuthorizationParams,
    OAuthAuthorizationServerProvider,
    RefreshToken,
    construct_redirect_uri,
)
from mcp.server.auth.settings import AuthSettings
from mcp.shared.auth import OAuthClientInformationFull as Client
from mcp.shared.auth import OAuthToken

import calculator
from journal import record

# What is announced is short, so that a run refreshes its token. The rest is slack for a busy machine.
ANNOUNCED_SECONDS = 1
LIFETIME_SECONDS = 30


class Provider(OAuthAuthorizationServerProvider[AuthorizationCode, RefreshToken, AccessToken]):
    def __init__(self) -> None:
        self.clients: dict[str | None, Client] = {}
        self.codes: dict[str, AuthorizationCode] = {}
        self.access_tokens: dict[str, AccessToken] = {}
        self.refresh_tokens: dict[str, RefreshToken] = {}

    async def get_client(self, client_id: str) -> Client | None:
        return self.clients.get(client_id)

    async def register_client(self, client_info: Client) -> None:
        self.clients[client_info.client_id] = client_info

    async def authorize(self, client: Client, params: AuthorizationParams) -> str:
        code = secrets.token_urlsafe()
        granted = {"code": code, "client_id": client.client_id, "scopes": params.scopes or []}
        fields = params.model_dump() | granted | {"expires_at": time.time() + LIFETIME_SECONDS}
        self.codes[code] = AuthorizationCode.model_validate(fields)
        return construct_redirect_uri(str(params.redirect_uri), code=code, state=params.state)

    async def load_authorization_code(
        self, client: Client, authorization_code: str
    ) -> AuthorizationCode | None:
        return self.codes.pop(authorization_code, None)

    async def exchange_authorization_code(
        self, client: Client, authorization_code: AuthorizationCode
    ) -> OAuthToken:
        return self.issue(authorization_code)

    async def load_refresh_token(self, client: Client, refresh_token: str) -> RefreshToken | None:
        return self.refresh_tokens.pop(refresh_token, None)

    async def exchange_refresh_token(
        self, client: Client, refresh_token: RefreshToken, scopes: list[str]
    ) -> OAuthToken:
        return self.issue(refresh_token)

    async def load_access_token(self, token: str) -> AccessToken | None:
        return self.access_tokens.get(token)

    async def revoke_token(self, token: AccessToken | RefreshToken) -> None:
        self.access_tokens.pop(token.token, None)
        self.refresh_tokens.pop(token.token, None)

    def issue(self, grant: AuthorizationCode | RefreshToken) -> OAuthToken:
        access, refresh = secrets.token_urlsafe(), secrets.token_urlsafe()
        fields = grant.model_dump() | {"expires_at": int(time.time()) + LIFETIME_SECONDS}
        self.access_tokens[access] = AccessToken.model_validate(fields | {"token": access})
        self.refresh_tokens[refresh] = RefreshToken.model_validate(fields | {"token": refresh})
        return OAuthToken(access_token=access, refresh_token=refresh, expires_in=ANNOUNCED_SECONDS)


record("launch")
port = int(sys.argv[2])
settings = {
    "issuer_url": f"http://127.0.0.1:{port}",
    "resource_server_url": f"http://127.0.0.1:{port}/mcp",
    "required_scopes": ["calculate"],
    "validate_token_resource": True,
    "client_registration_options": {"enabled": True},
}
mcp = MCPServer("login-python", auth_server_provider=Provider(), auth=AuthSettings.model_validate(settings))
mcp.tool()(calculator.add)
mcp.run("streamable-http", host="127.0.0.1", port=port)
