// The conformance fixtures on the TypeScript SDK 2.x. Usage: fixture-v2.js stdio | http PORT
import { toNodeHandler } from "@modelcontextprotocol/node";
import { createMcpHandler, isLegacyRequest, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { registerContent } from "./fixture/content.js";
import { type Announce, registerConversation } from "./fixture/conversation.js";
import { registerPages } from "./fixture/pages.js";
import { registerRounds, stateCodec } from "./fixture/rounds.js";
import { serveSessions } from "./fixture/sessions.js";
import { record } from "./journal.js";
import { listen } from "./listen.js";

function build(announce: Announce): McpServer {
  const server = new McpServer(
    { name: "fixture-typescript-2", version: "1.0.0" },
    {
      capabilities: { logging: {}, resources: { subscribe: true } },
      requestState: { verify: stateCodec.verify },
    },
  );
  // In the order of the listings: the official suite looks for fixtures on the first page only.
  registerContent(server);
  registerConversation(server, announce);
  registerRounds(server);
  registerPages(server);
  return server;
}

record("launch");
const [transport, port] = process.argv.slice(2);
if (transport === "stdio") {
  serveStdio(({ era }) => {
    const server = build((list) => {
      if (era === "legacy") return;
      if (list === "tool") server.sendToolListChanged();
      else server.sendPromptListChanged();
    });
    return server;
  });
} else {
  const factory = (): McpServer =>
    build((list) => (list === "tool" ? modern.notify.toolsChanged() : modern.notify.promptsChanged()));
  const modern = createMcpHandler(factory, { legacy: "reject" });
  const legacy = serveSessions(factory);
  const fetch = async (request: Request) =>
    (await isLegacyRequest(request)) ? legacy(request) : modern.fetch(request);
  listen(port, { "/mcp": toNodeHandler({ fetch }) });
}
