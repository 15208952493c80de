import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "junit2json";
import MarkdownIt from "markdown-it";
import { changed, FAILING, faultyRun, hostile, render, withPage } from "./reports.js";

const record = faultyRun();
const count = (items, wanted) => items.filter(wanted).length;

/** Both what the cases hold and what the suite's attributes say. */
async function assertCounts(report, failing) {
  const { testsuite: suites, ...totals } = await parse(render("junit", report).text);
  for (const { revision } of report.revisions) {
    const results = report.results.filter((it) => it.revision === revision);
    const expected = {
      tests: results.length,
      failures: count(results, (it) => failing.includes(it.outcome) && !it.known),
      errors: count(results, (it) => it.outcome === "error"),
      skipped: count(results, (it) => it.known || ["untested", "not-applicable"].includes(it.outcome)),
    };
    const { testcase: cases, tests, failures, errors, skipped } = suites.find((it) => it.name === revision);
    const holding = (element) => count(cases, (it) => it[element]);
    assert.deepEqual({ tests, failures, errors, skipped }, expected);
    assert.deepEqual(
      [cases.length, ...["failure", "error", "skipped"].map(holding)],
      Object.values(expected),
    );
    assert.deepEqual(
      cases.map((it) => it.name),
      results.map((it) => it.rule),
    );
  }
  const cases = suites.flatMap((suite) => suite.testcase);
  assert.deepEqual([totals.tests, totals.failures], [cases.length, count(cases, (it) => it.failure)]);
  assert.equal(new Set(cases.map((it) => `${it.classname} ${it.name}`)).size, cases.length);
  return cases;
}

test("a JUnit parser arrives at our counts", async () => {
  const cases = await assertCounts(record, ["fail"]);
  assert.match(cases.find((it) => it.name === FAILING).failure[0].inner, /> origin: .*< HTTP 200.*rerun/s);
  assert.ok(cases.some((it) => it.skipped?.[0].message === "untested: no tool may run"));
  await assertCounts({ ...record, strict: true }, ["fail", "warn"]);
});

test("in JUnit a known failure is skipped, and a stale baseline or an unfinished run is not green", async () => {
  const known = changed(record, FAILING, { known: true, known_reason: "a proxy checks it" });
  const cases = await assertCounts({ ...known, stale: ["it passes now"], reason: "interrupted" }, ["fail"]);
  assert.match(cases.find((it) => it.name === FAILING).skipped[0].message, /a proxy checks it/);
  assert.equal(cases.find((it) => it.name === "baseline-is-current").failure[0].inner, "it passes now");
  assert.equal(cases.find((it) => it.name === "complete").error[0].message, "interrupted");
});

test("with hostile text the XML is well formed, by a strict parser", async () => {
  const documents = ["junit", "badge"].map((format) => render(format, hostile(record)).text);
  await withPage("about:blank", {}, async (page) => {
    const intruders = (xml) =>
      new DOMParser().parseFromString(xml, "text/xml").querySelectorAll("parsererror, img").length;
    for (const xml of documents) assert.equal(await page.evaluate(intruders, xml), 0);
    assert.notEqual(await page.evaluate(intruders, "<a>\u001b</a>"), 0);
  });
});

test("with hostile text the Markdown has the same structure", () => {
  const markdown = new MarkdownIt({ html: true, linkify: true });
  for (const records of [[hostile(record)], [hostile(record), hostile(record)]]) {
    const html = markdown.render(render("markdown", ...records).text);
    assert.doesNotMatch(html, /<(img|script|h1|a href="javascript)/);
    assert.match(html, /<code>[^<]*&lt;\/script&gt;/);
    assert.equal(html.match(/<details>/g)?.length, html.match(/<\/details>/g)?.length);
    if (records.length > 1) assert.equal(html.match(/<th>/g).length, 2 * 3);
  }
});
