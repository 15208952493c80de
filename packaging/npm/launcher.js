#!/usr/bin/env node
// Runs the binary that the package carries for this platform.
import { spawn } from "node:child_process";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";

const NO_VERDICT = 3;
const platform = `${process.platform}-${process.arch}`;
const name = process.platform === "win32" ? "mcp-assay.exe" : "mcp-assay";
const binary = fileURLToPath(new URL(`binaries/${platform}/${name}`, import.meta.url));
const child = spawn(binary, process.argv.slice(2), { stdio: "inherit" });

// The checker needs the signal to stop its servers and write its report. Windows gives it the console's itself.
for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"])) {
  process.on(signal, () => process.platform === "win32" || child.kill(signal));
}
child.on("error", (error) => {
  console.error(`error: this package has no working mcp-assay for ${platform} (${error.message})`);
  process.exit(NO_VERDICT);
});
child.on("exit", (code, signal) => process.exit(signal ? 128 + constants.signals[signal] : code));
