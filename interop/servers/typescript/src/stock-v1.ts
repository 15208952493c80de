// A stock server on the TypeScript SDK 1.x. Usage: stock-v1.js stdio | http PORT | sse PORT
import { createMcpExpressApp } from "@modelcontextprotocol/sdk/server/express.js";
import { McpServer, ResourceTemplate } from "@modelcontextprotocol/sdk/server/mcp.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { z } from "zod";
import { add, config, greeting, reset, review } from "./calculator.js";
import { record } from "./journal.js";

function build(): McpServer {
  const server = new McpServer({ name: "stock-typescript-1", version: "1.0.0" });
  const terms = { a: z.number(), b: z.number() };
  const greetings = new ResourceTemplate("greeting://{name}", { list: undefined });
  server.registerTool("add", { description: "Add two numbers.", inputSchema: terms }, add);
  server.registerTool("reset", { description: "Reset the calculator." }, reset);
  server.registerResource("config", "config://app", { description: "The calculator's settings." }, config);
  server.registerResource("greeting", greetings, { description: "Greet someone by name." }, greeting);
  const argsSchema = { code: z.string() };
  server.registerPrompt("review", { description: "Ask for a code review.", argsSchema }, review);
  return server;
}

record("launch");
const [transport, port] = process.argv.slice(2);
if (transport === "stdio") {
  await build().connect(new StdioServerTransport());
} else if (transport === "http") {
  // Without sessions; server-everything shows this SDK with them.
  const app = createMcpExpressApp();
  app.post("/mcp", async (request, response) => {
    const server = build();
    const exchange = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    response.on("close", () => server.close());
    await server.connect(exchange);
    await exchange.handleRequest(request, response, request.body);
  });
  app.all("/mcp", (_, response) => response.set("Allow", "POST").sendStatus(405));
  app.listen(Number(port), "127.0.0.1");
} else {
  const app = createMcpExpressApp();
  const streams = new Map<unknown, SSEServerTransport>();
  app.get("/sse", async (_, response) => {
    const stream = new SSEServerTransport("/messages", response);
    streams.set(stream.sessionId, stream);
    response.on("close", () => streams.delete(stream.sessionId));
    await build().connect(stream);
  });
  app.post("/messages", async (request, response) => {
    const stream = streams.get(request.query.sessionId);
    if (stream) await stream.handlePostMessage(request, response, request.body);
    else response.sendStatus(404);
  });
  app.listen(Number(port), "127.0.0.1");
}
