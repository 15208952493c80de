// Real runs, variations of them, and a browser that fails a test on any request or console error.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const FAILING = "http.origin-rejected";
export const WARNING = "pagination.invalid-cursor";
export const PASSING = "jsonrpc.method-not-found";
export const HOSTILE =
  "</script></pre>]]>-->'\"><img src=//127.0.0.1:9/ onerror=window.ran=1><script>window.ran=1</script>" +
  " \\| ``` [a](javascript:ran=1) \u001b[31m\0\u202e\uffff\n\n# b\n```\n<img src=x>";

const folder = mkdtempSync(join(tmpdir(), "mcp-assay-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
let files = 0;
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

const assay = (...words) => spawnSync(process.env.MCP_ASSAY, words, { encoding: "utf8", maxBuffer: 1 << 26 });
export const demo = (...words) => JSON.parse(assay("demo", "--json", "-", ...words).stdout);

/** A whole run with a failure and a warning, to which an untested rule and an error of ours are added. */
export function faultyRun() {
  const record = demo("--fault", "ignores-origin", "--fault", "ignores-invalid-cursor");
  const [first, second] = record.results.filter((it) => it.outcome === "pass" && it.rule !== PASSING);
  Object.assign(first, { outcome: "untested", message: "no tool may run", unlock: "let tools run" });
  Object.assign(second, { outcome: "error", message: "we tripped" });
  return record;
}

export function changed(record, rule, members) {
  return { ...record, results: record.results.map((it) => (it.rule === rule ? { ...it, ...members } : it)) };
}

/** The record with hostile text in every string that is not a keyword or a date. */
export function hostile(record) {
  const fixed = ["verdict", "revision", "level", "outcome", "transport", "started"];
  const whole = {
    ...changed(record, WARNING, { known: true, known_reason: "" }),
    reason: "",
    log: "",
    stale: [""],
  };
  whole.rules = Object.fromEntries(Object.entries(whole.rules).map(([id, text]) => [id + HOSTILE, text]));
  const spoil = (key, value) => (key === "spec" ? "javascript:ran=1//" : value + HOSTILE);
  return JSON.parse(JSON.stringify(whole), (key, value) =>
    typeof value === "string" && !fixed.includes(key) ? spoil(key, value) : value,
  );
}

export function render(format, ...records) {
  const paths = records.map((record) => {
    const path = join(folder, `${files++}.json`);
    writeFileSync(path, JSON.stringify(record));
    return path;
  });
  const path = join(folder, `${files++}.${format}`);
  const ran = assay("report", ...paths, `--${format}`, path);
  assert.equal(ran.status, 0, ran.stderr);
  return { text: readFileSync(path, "utf8"), url: pathToFileURL(path).href };
}

export async function withPage(url, options, use) {
  const context = await browser.newContext({ offline: true, ...options });
  const page = await context.newPage();
  const trouble = [];
  page.on(
    "request",
    (request) => request.url().split("#")[0] === url.split("#")[0] || trouble.push(request.url()),
  );
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  await page.goto(url);
  await use(page);
  await context.close();
  assert.deepEqual(trouble, []);
}
