// A stock server on the TypeScript SDK 2.x. Usage: stock-v2.js stdio | http PORT | sse PORT
import { createMcpHandler, McpServer, ResourceTemplate } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
import { add, config, greeting, reset, review } from "./calculator.js";
import { record } from "./journal.js";

function build(): McpServer {
  const server = new McpServer({ name: "stock-typescript-2", version: "1.0.0" });
  const terms = z.object({ a: z.number(), b: z.number() });
  const greetings = new ResourceTemplate("greeting://{name}", { list: undefined });
  server.registerTool("add", { description: "Add two numbers.", inputSchema: terms }, add);
  server.registerTool("reset", { description: "Reset the calculator." }, reset);
  server.registerResource("config", "config://app", { description: "The calculator's settings." }, config);
  server.registerResource("greeting", greetings, { description: "Greet someone by name." }, greeting);
  const argsSchema = z.object({ code: z.string() });
  server.registerPrompt("review", { description: "Ask for a code review.", argsSchema }, review);
  return server;
}

record("launch");
const [transport, port] = process.argv.slice(2);
if (transport === "stdio") {
  serveStdio(build);
} else if (transport === "http") {
  const { toNodeHandler } = await import("@modelcontextprotocol/node");
  const { listen } = await import("./listen.js");
  listen(port, { "/mcp": toNodeHandler(createMcpHandler(build)) });
} else {
  const { SSEServerTransport } = await import("@modelcontextprotocol/server-legacy/sse");
  const { listen } = await import("./listen.js");
  const streams = new Map<string | null, InstanceType<typeof SSEServerTransport>>();
  listen(port, {
    "/sse": async (request, response) => {
      if (request.method !== "GET") return response.writeHead(405, { Allow: "GET" }).end();
      const stream = new SSEServerTransport("/messages", response);
      streams.set(stream.sessionId, stream);
      response.on("close", () => streams.delete(stream.sessionId));
      await build().connect(stream);
    },
    "/messages": async (request, response) => {
      const stream = streams.get(new URLSearchParams(request.url?.split("?")[1]).get("sessionId"));
      if (stream) await stream.handlePostMessage(request, response);
      else response.writeHead(404).end();
    },
  });
}
