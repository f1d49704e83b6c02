// What no screen may do.

import axe from "axe-core";

/** @typedef {import("playwright-core").Page} Page */

/** What axe-core finds, by all its rules or by one. @type {(page: Page, rule?: string) => Promise<string[]>} */
export async function violations(page, rule) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const options = { resultTypes: ["violations"], preload: false, runOnly: rule && [rule] };
  /** @type {import("axe-core").Result[]} */
  const found = await page.evaluate(
    `axe.run(${JSON.stringify(options)}).then((it) => it.violations)`,
  );
  return found.map(
    (it) => `${it.id} at ${it.nodes[0]?.html.slice(0, 150)} ${it.nodes[0]?.any[0]?.message ?? ""}`,
  );
}

/** In the page: faults of its layout. @param {boolean} isPhone */
export function misfits(isPhone) {
  const found = [];
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const name = (/** @type {Element} */ it) => it.outerHTML.slice(0, 120);
  for (const it of [document.documentElement, ...scope.querySelectorAll("*")]) {
    const scrolls =
      it === document.documentElement || /auto|scroll/.test(getComputedStyle(it).overflowX);
    if (scrolls && it.scrollWidth > it.clientWidth)
      found.push(`it scrolls sideways in ${name(it)}`);
  }
  for (const it of scope.querySelectorAll(".dock, .tools, .switch, .button, .task")) {
    if (it.scrollWidth > it.clientWidth + 1 && !it.querySelector(".counts .tool"))
      found.push(`something is cut off in ${name(it)}`);
  }
  const targets = "a, button, input, select, textarea, summary, [role=button], .pointer, .plot";
  for (const it of isPhone ? scope.querySelectorAll(targets) : []) {
    const { width, height } = it.getBoundingClientRect();
    const isSmall = it.checkVisibility() && Math.min(width, height) < 43.9;
    if (isSmall) found.push(`${name(it)} is ${width.toFixed()} by ${height.toFixed()}`);
  }
  const [board, panel] = [".board", ".panel"].map((it) =>
    document.querySelector(it)?.getBoundingClientRect(),
  );
  const isInView = (/** @type {DOMRect} */ it) => it.top >= 0 && it.bottom <= innerHeight;
  if (board && panel && !(isInView(board) && isInView(panel) && panel.height >= innerHeight / 6)) {
    found.push("the board and its words aren't in view together");
  }
  return found;
}
