// What the two stock servers offer; each registers it through its own SDK.
import { record } from "./journal.js";

const text = (text: string) => ({ type: "text" as const, text });

export function add({ a, b }: { a: number; b: number }) {
  record("tool add");
  return { content: [text(String(a + b))] };
}

export function reset() {
  record("tool reset");
  return { content: [text("Done.")] };
}

export function config(uri: URL) {
  return { contents: [{ uri: uri.href, text: "precision=2" }] };
}

export function greeting(uri: URL, { name }: Record<string, string | string[]>) {
  return { contents: [{ uri: uri.href, text: `Hello, ${name}!` }] };
}

export function review({ code }: { code: string }) {
  return { messages: [{ role: "user" as const, content: text(`Review this code: ${code}`) }] };
}
