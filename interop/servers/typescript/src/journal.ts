import { appendFileSync } from "node:fs";

/** Appends what a server did to the file that the runner reads after a check. */
export function record(event: string): void {
  const path = process.env.INTEROP_JOURNAL;
  if (path) appendFileSync(path, `${event}\n`);
}
