// One person's browser, which notes whatever a page must never do.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { misfits, violations } from "./findings.js";

/** @typedef {import("playwright-core").Locator} Locator */
/** @typedef {{viewport: {width: number, height: number}, hasTouch: boolean}} Device */

export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

/** On these, nothing may be cut off either. */
const OTHER_PHONES = [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
];

/** If it is set, each screen that is inspected is also photographed into this folder. */
const PICTURES = process.env.PICTURES;
/** A second press in the same place within this time is a double tap. */
const DOUBLE_MS = 520;

export class Person {
  /** @type {string[]} */
  faults = [];
  /** The site's addresses that were seen. @type {Set<string>} */
  visited = new Set();
  lastPress = { x: 0, y: 0, time: 0 };

  /** @param {import("playwright-core").Page} page @param {Device} device */
  constructor(page, device) {
    this.page = page;
    this.device = device;
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on(
      "console",
      (it) => /Content Security|Trusted/.test(it.text()) && this.faults.push(it.text()),
    );
    page.on(
      "request",
      (it) => !it.url().match(/^(blob:)?http:\/\/127\.0\.0\.1:/) && this.faults.push(it.url()),
    );
  }

  /**
   * @param {import("playwright-core").Browser} browser
   * @param {string} address
   * @param {Device & import("playwright-core").BrowserContextOptions} device
   */
  static async at(browser, address, device = DESKTOP) {
    const context = await browser.newContext({ reducedMotion: "reduce", ...device });
    const person = new Person(await context.newPage(), device);
    await person.page.goto(address);
    return person;
  }

  /** The same person in another tab. @param {string} address */
  async inNewTab(address) {
    const person = new Person(await this.page.context().newPage(), this.device);
    person.faults = this.faults;
    await person.page.goto(address);
    return person;
  }

  get isOnSite() {
    return this.page.url().includes("/some/where/");
  }

  get path() {
    const { hash, pathname } = new URL(this.page.url());
    return this.isOnSite ? hash.slice(1) || "/" : pathname;
  }

  /** Loads an address afresh, as a link from elsewhere does. @param {string} address */
  async open(address) {
    if (this.isOnSite) await this.page.goto("about:blank");
    await this.page.goto(address);
  }

  /** Presses something, and returns the path of the file that comes. @param {Locator} target */
  async download(target) {
    const download = this.page.waitForEvent("download");
    await this.touch(target);
    return (await download).path();
  }

  /** Drops files on the page. @param {Record<string, string | number[]>} files */
  async drop(files) {
    await this.settle();
    await this.page.waitForFunction(() => document.styleSheets.length > 3);
    await this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, it] of Object.entries(files)) {
        dataTransfer.items.add(new File([typeof it === "string" ? it : new Uint8Array(it)], name));
      }
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, files);
  }

  /** Waits until the app has answered all that was sent, and no search is awaited. */
  async settle() {
    await this.page
      .locator("main[aria-busy=false]:not([inert], :has(.busy[data-search]))")
      .waitFor();
  }

  /** Where the middle of an element is, once that is in view. @param {Locator} target */
  async aim(target) {
    await target.scrollIntoViewIfNeeded();
    const box = await target.boundingBox();
    assert(box);
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const { time, ...last } = this.lastPress;
    if (Math.hypot(x - last.x, y - last.y) < 30) await sleep(time + DOUBLE_MS - Date.now());
    return { x, y };
  }

  /** One tap or click, which is no part of a double one. @param {Locator} target */
  async touch(target) {
    await this.settle();
    const place = await this.aim(target);
    await (this.device.hasTouch ? target.tap() : target.click());
    this.lastPress = { ...place, time: Date.now() };
    await this.settle();
  }

  /** Two, the second begun `gap` after the first has ended. The events are dated, so that a slow
   * machine doesn't stretch that. @type {(target: Locator, gap: number) => Promise<void>} */
  async touchTwice(target, gap) {
    await this.settle();
    const place = await this.aim(target);
    const tools = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (const [count, timestamp] of [start, start + gap / 1000].entries()) {
      await sleep(count * gap);
      if (this.device.hasTouch) {
        await tools.send("Input.dispatchTouchEvent", {
          type: "touchStart",
          touchPoints: [place],
          timestamp,
        });
        await tools.send("Input.dispatchTouchEvent", {
          type: "touchEnd",
          touchPoints: [],
          timestamp,
        });
      } else {
        for (const type of /** @type {const} */ (["mousePressed", "mouseReleased"])) {
          await tools.send("Input.dispatchMouseEvent", {
            type,
            ...place,
            button: "left",
            clickCount: count + 1,
            timestamp,
          });
        }
      }
    }
    this.lastPress = { ...place, time: Date.now() };
    await this.settle();
  }

  /** A button, a link or a choice, in the dialog if that is open. @param {string | RegExp} name */
  control(name) {
    const scope = this.page.locator("dialog[open], body:not(:has(dialog[open]))");
    const role = (/** @type {"button" | "link" | "radio"} */ it) =>
      scope.getByRole(it, { name, exact: true });
    return role("button").or(role("link")).or(role("radio")).last();
  }

  /** @param {(string | RegExp)[]} names */
  async press(...names) {
    for (const name of names) await this.touch(this.control(name));
  }

  /** Types moves, each when it is the person's turn. @param {string[]} moves */
  async type(...moves) {
    for (const move of moves) {
      await this.page.locator("main[aria-busy=false] .board[data-turn]").waitFor();
      await this.page.keyboard.type(`${move}\n`);
      await this.settle();
    }
  }

  /** @param {string | RegExp} text */
  async sees(text) {
    const shown = this.page.locator("main, #notices, #trouble, dialog").getByText(text);
    await shown.filter({ visible: true }).first().waitFor();
  }

  /** @param {string | RegExp} name */
  cell(name) {
    return this.page.getByRole("gridcell", { name });
  }

  /** Checks what is on the screen, in the light and in the dark. @param {string} name */
  async inspect(name) {
    const { page, device } = this;
    await this.settle();
    const found = await page.evaluate(misfits, device.hasTouch);
    // The site has the same screens, but for a few.
    const isNew = !this.isOnSite || name.startsWith("site-");
    for (const size of device.hasTouch && isNew ? OTHER_PHONES : []) {
      await page.setViewportSize(size);
      found.push(
        ...(await page.evaluate(misfits, false)).map((it) => `${it}, at ${size.width} px`),
      );
    }
    await page.setViewportSize(device.viewport);
    if (!isNew) return this.faults.push(...found);
    // The dark colours are the same at any size.
    const schemes = /** @type {const} */ (["dark", "light"]).slice(
      device.hasTouch || PICTURES ? 0 : 1,
    );
    for (const colorScheme of schemes) {
      await page.emulateMedia({ colorScheme });
      await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
      if (PICTURES)
        await page.screenshot({
          path: `${PICTURES}/${name}-${device.viewport.width}-${colorScheme}.png`,
        });
      found.push(
        ...(await violations(page, colorScheme === "dark" ? "color-contrast" : undefined)),
      );
    }
    this.faults.push(...found.map((it) => `${name}: ${it}`));
  }

  /** The same, and that a reload brings the same screen back. On the site it would bring only what
   * the address names, so that is tried at the end. @param {string} name */
  async inspectAndReload(name) {
    await this.page.locator("main:not(:has(.pill))").waitFor();
    if (this.isOnSite) this.visited.add(this.page.url());
    await this.inspect(name);
    // A reload is the same at any size.
    if (this.device.hasTouch || this.isOnSite) return;
    const look = () =>
      this.page.evaluate(() => {
        const parts = document.querySelectorAll(
          "main :is(h2, .remark, .rating, [aria-current], .comment)",
        );
        const pieces = [...document.querySelectorAll(".cell[data-filled] .slot .piece")];
        return [
          location.pathname,
          document.title,
          [...parts].map((it) => it.textContent),
          pieces.map((it) => it.getAttribute("data-hue")),
        ];
      });
    const before = await look();
    await this.page.reload();
    await this.settle();
    assert.deepEqual(await look(), before, `${name} after a reload`);
  }

  /** Checks that each address that was seen opens, with no complaint. */
  async revisit() {
    for (const address of this.visited) {
      await this.open(address);
      await this.settle();
      assert.deepEqual(await this.page.locator(".toast.problem").allInnerTexts(), [], address);
    }
  }

  async close() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }
}
