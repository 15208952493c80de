// Filters, the theme and copy buttons. The page reads without them, and they take no text for markup.

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
const all = (selector, within = document) =>
  [...within.querySelectorAll(selector)].filter((it) => it instanceof HTMLElement);

function offerTheme() {
  const root = document.documentElement;
  for (const button of all("#theme")) {
    button.hidden = false;
    button.addEventListener("click", () => {
      const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
      root.style.colorScheme = (root.style.colorScheme || preferred) === "dark" ? "light" : "dark";
    });
  }
}

function offerCopying() {
  for (const text of all(".command pre")) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Copy" });
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(text.textContent);
        button.textContent = "Copied";
      } catch {
        getSelection()?.selectAllChildren(text);
        button.textContent = "Selected";
      }
    });
    button.addEventListener("blur", () => {
      button.textContent = "Copy";
    });
    text.after(button);
  }
}

/** @param {HTMLFormElement} form */
function offerFilters(form) {
  const differing = new Set(all("[data-differs]").map((row) => row.dataset.rule));
  const items = all("[data-tags]").map((element) => ({
    element,
    rule: element.dataset.rule,
    text: element.textContent.toLowerCase(),
    tags: (element.dataset.tags ?? "").split(" ").map((tag) => tag.split("@")),
  }));

  /** @param {FormData} chosen */
  const apply = (chosen) => {
    const words = String(chosen.get("search") ?? "")
      .toLowerCase()
      .split(/\s+/)
      .filter(Boolean);
    const [marks, revision] = [chosen.getAll("mark"), chosen.get("revision")];
    const active = words.length > 0 || marks.length > 0 || Boolean(revision) || chosen.has("differences");
    for (const { element, rule, text, tags } of items) {
      element.hidden = !(
        words.every((word) => text.includes(word)) &&
        tags.some(
          ([mark = "", at]) => (!marks.length || marks.includes(mark)) && (!revision || at === revision),
        ) &&
        (!chosen.has("differences") || differing.has(rule))
      );
    }
    for (const group of all("[data-group]")) {
      group.hidden = active && !group.querySelector("[data-tags]:not([hidden])");
      if (group instanceof HTMLDetailsElement && words.length > 0) group.open = true;
    }
    const rules = new Set(items.filter((item) => !item.element.hidden).map((item) => item.rule)).size;
    for (const count of all("output", form))
      count.textContent = active ? `${rules} ${rules === 1 ? "rule" : "rules"}` : "";
    for (const clear of all("[type=reset]", form)) clear.hidden = !active;
    for (const notice of all("#nothing")) notice.hidden = rules > 0;
  };

  form.hidden = false;
  form.addEventListener("input", () => {
    apply(new FormData(form));
    for (const start of all("#details")) if (start.getBoundingClientRect().top < 0) start.scrollIntoView();
  });
  form.addEventListener("reset", () => apply(new FormData()));
  form.addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("keydown", (event) => {
    const [search] = all("[type=search]", form);
    if (event.key === "Escape") form.reset();
    if (event.key !== "/" || event.target === search || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    search?.focus();
  });
  // A browser may have restored the fields.
  apply(new FormData(form));
}

/** Shows what a link points to, although it is folded or filtered out. @param {string} hash */
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  if (target.closest("[hidden]")) document.forms[0]?.reset();
  if (target instanceof HTMLDetailsElement) target.open = true;
  target.scrollIntoView();
}

offerTheme();
offerCopying();
for (const form of document.forms) offerFilters(form);
reveal(location.hash);
addEventListener("hashchange", () => reveal(location.hash));
document.addEventListener("click", ({ target }) => {
  // A link to where the address already points changes no hash.
  if (target instanceof Element && target.closest("a")?.href === location.href) reveal(location.hash);
});
