import assert from "node:assert/strict";
import { test } from "node:test";
import { changed, demo, FAILING, faultyRun, hostile, PASSING, render, WARNING, withPage } from "./reports.js";

const record = faultyRun();
const run = render("html", record);
const fixed = {
  ...changed(record, FAILING, { outcome: "pass" }),
  server: { ...record.server, version: "2" },
};
const matrix = render("html", record, fixed);
const PHONE = { viewport: { width: 360, height: 740 } };

const finding = (page, id) => page.locator(`[id="${id}"]`);
const shownRules = (page, within = ".rules") =>
  page.locator(`${within} [data-rule]:visible`).evaluateAll((all) => all.map((it) => it.dataset.rule).sort());
const rulesWhere = (wanted) => [...new Set(record.results.filter(wanted).map((it) => it.rule))].sort();
const onScreen = (locator) =>
  locator.evaluate(
    (it) => it.getBoundingClientRect().top >= 0 && it.getBoundingClientRect().top < innerHeight,
  );

test("the first screen has the verdict, the matrix and what to fix, without JavaScript too", async () => {
  assert.ok(run.text.length < 1e6);
  await withPage(run.url, { javaScriptEnabled: false }, async (page) => {
    assert.match(await page.locator(".verdict").innerText(), /Fail/);
    assert.match(await page.locator(".first li").first().innerText(), new RegExp(FAILING));
    for (const part of [".verdict", ".revisions", ".overview", ".first li >> nth=0"]) {
      assert.ok((await page.locator(part).boundingBox()).y < 720, part);
    }
    assert.match(await page.locator('.overview tr:has(th a[href="#chapter/http"])').innerText(), /✕ 1/);
    assert.match(await finding(page, FAILING).locator("mark").first().innerText(), /HTTP 200/);
    assert.match(await finding(page, WARNING).locator("mark").first().innerText(), /"error" is missing/);
    assert.equal(await page.locator("#filters, button").locator("visible=true").count(), 0);
  });
});

test("filters and search narrow the findings and the rules", async () => {
  await withPage(run.url, {}, async (page) => {
    await page.locator("[value=warn]").check();
    const warned = rulesWhere((it) => it.outcome === "warn");
    assert.deepEqual([await shownRules(page), await shownRules(page, "#findings")], [warned, warned]);
    await page.locator("[value=pass]").check();
    await page.getByLabel("Revision", { exact: true }).selectOption("2024-11-05");
    const expected = rulesWhere(
      (it) => it.revision === "2024-11-05" && ["warn", "pass"].includes(it.outcome),
    );
    assert.deepEqual(await shownRules(page), expected);
    await page.getByRole("button", { name: "Clear" }).click();
    await page.keyboard.press("/");
    await page.keyboard.type(FAILING.toUpperCase());
    assert.deepEqual(await shownRules(page, "#findings"), [FAILING]);
    await page.keyboard.type(" zzzz");
    assert.ok(await page.locator("#nothing").isVisible());
    await page.keyboard.press("Escape");
    assert.deepEqual(await shownRules(page), rulesWhere(Boolean));
  });
});

test("every link leads somewhere, and opens a finding that was folded or filtered out", async () => {
  for (const { url } of [run, matrix]) {
    await withPage(url, {}, async (page) => {
      const { links, ids } = await page.evaluate(() => ({
        links: [...document.links].map((link) => link.getAttribute("href")),
        ids: [...document.querySelectorAll("[id]")].map((element) => `#${element.id}`),
      }));
      assert.equal(new Set(ids).size, ids.length);
      assert.deepEqual(
        links.filter((link) => !ids.includes(link) && !link.startsWith("https://")),
        [],
      );
    });
  }
  await withPage(`${matrix.url}#2/${WARNING}`, {}, async (page) => {
    assert.ok(await onScreen(finding(page, `2/${WARNING}`).locator("dl")));
  });
  await withPage(run.url, {}, async (page) => {
    for (const _time of ["first", "again"]) {
      await page.locator("[value=pass]").check();
      await page.locator(`.first a[href="#${WARNING}"]`).click();
      await finding(page, WARNING).waitFor();
      assert.ok(await onScreen(finding(page, WARNING).locator("dl")));
    }
  });
});

test("the keyboard reaches the filters and folds a finding", async () => {
  await withPage(run.url, {}, async (page) => {
    for (const key of ["Tab", "Enter", "Tab", "Tab", "Tab", "Space"]) await page.keyboard.press(key);
    assert.deepEqual(await shownRules(page), [FAILING]);
    await finding(page, FAILING).locator("summary").first().press("Enter");
    assert.ok(await finding(page, FAILING).locator("dl").isHidden());
  });
});

test("a command is copied as it is", async () => {
  await withPage(run.url, { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    await finding(page, FAILING).getByRole("button", { name: "Copy" }).first().click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    const { rerun } = record.results.findLast((it) => it.rule === FAILING);
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), rerun);
  });
});

test("the matrix shows differences only", async () => {
  await withPage(matrix.url, {}, async (page) => {
    assert.ok((await shownRules(page)).includes(PASSING));
    await page.getByLabel("Differences only").check();
    assert.deepEqual(await shownRules(page), [FAILING]);
  });
});

test("the theme follows the system until the button is pressed", async () => {
  const isDark = (page) =>
    page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]) < 128);
  for (const colorScheme of ["light", "dark"]) {
    await withPage(run.url, { colorScheme }, async (page) => {
      assert.equal(await isDark(page), colorScheme === "dark");
      await page.locator("#theme").click();
      assert.equal(await isDark(page), colorScheme !== "dark");
    });
  }
});

test("no page is wider than a phone", async () => {
  const unreached = render("html", demo("--only", "nothing-of-this-name"));
  for (const { url } of [run, matrix, unreached, render("html", hostile(record))]) {
    await withPage(url, PHONE, async (page) => {
      await page.locator("details").evaluateAll((all) => all.map((it) => it.setAttribute("open", "")));
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    });
  }
});

test("hostile text stays text, even without the page's policy", async () => {
  for (const records of [[hostile(record)], [hostile(record), hostile(fixed)]]) {
    await withPage(render("html", ...records).url, { bypassCSP: true }, async (page) => {
      await page.getByRole("searchbox").fill("onerror");
      assert.equal(await page.evaluate(() => window.ran), undefined);
      assert.equal(await page.locator('img, [onerror], [href^="javascript"]').count(), 0);
      assert.equal(await page.locator("script").count(), 1);
      const text = await page.locator("body").innerText();
      assert.ok(text.includes("<script>window.ran=1</script>") && text.includes("\\u{202e}"));
      assert.ok(!text.includes("\u202e") && !text.includes("\u001b"));
    });
  }
});
