import { createServer, type RequestListener } from "node:http";
import { localhostHostValidation, localhostOriginValidation } from "@modelcontextprotocol/node";

/** Serves on loopback behind the Host and Origin guards, as the 2.x SDK's README does with node:http. */
export function listen(port: string | undefined, routes: Record<string, RequestListener>): void {
  const guards = [localhostHostValidation(), localhostOriginValidation()];
  createServer((request, response) => {
    if (!guards.every((guard) => guard(request, response))) return;
    const route = routes[request.url?.split("?")[0] ?? ""];
    if (route) route(request, response);
    else response.writeHead(404).end();
  }).listen(Number(port), "127.0.0.1");
}
