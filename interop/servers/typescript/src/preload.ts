// Loaded with --import before a published server: keeps it on loopback and records its tool calls.
import { Server } from "node:net";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { record } from "./journal.js";

record("launch");

// server-everything calls listen(port, callback), which would bind every interface.
const listen = Server.prototype.listen;
Server.prototype.listen = function (this: Server, port: unknown, ...rest: unknown[]) {
  const callbacks = rest.filter((argument) => typeof argument === "function");
  return Reflect.apply(listen, this, [{ host: "127.0.0.1", port: Number(port) }, ...callbacks]);
};

// The two private methods through which the SDK enters a tool.
for (const name of ["executeToolHandler", "handleAutomaticTaskPolling"]) {
  const enter: unknown = Reflect.get(McpServer.prototype, name);
  if (typeof enter !== "function")
    throw new Error(`McpServer has no ${name}: tool calls would go unrecorded`);
  Reflect.set(
    McpServer.prototype,
    name,
    function (this: McpServer, tool: { title?: string }, ...rest: unknown[]) {
      record(`tool ${tool.title}`);
      return Reflect.apply(enter, this, [tool, ...rest]);
    },
  );
}
