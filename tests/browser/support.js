// Starting the program and a browser. They talk to each other on loopback, and to nothing else.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import axe from "axe-core";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Browser} Browser */

const PROGRAM = process.env.GAMES ?? "target/debug/games";
/** If it is set, each page that is inspected is also photographed into this folder. */
const PICTURES = process.env.PICTURES;

export const DESKTOP = { width: 1280, height: 760 };
export const PHONE = { width: 360, height: 740 };

export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = folders.map((folder) => join(folder, "chromium")).find(existsSync);
  const executablePath = process.env.CHROMIUM ?? found;
  assert(executablePath, "put chromium on PATH, or set CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** `games web` with a folder of its own for saves, which outlives a restart. */
export class Server {
  home = mkdtempSync(join(tmpdir(), "parlour-"));
  address = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  process;

  /** @param {string[]} options */
  async start(...options) {
    const port = this.address ? new URL(this.address).port : "0";
    const child = spawn(PROGRAM, ["web", "--no-open", "--port", port, ...options], {
      env: { ...process.env, GAMES_HOME: this.home },
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.process = child;

    [this.address] = await once(createInterface(child.stdout), "line");
    return this;
  }

  /** Starts it with a script for a browser, and returns the address that this is given. */
  async open() {
    for (const name of ["xdg-open", "open"]) {
      writeFileSync(join(this.home, name), '#!/bin/sh\necho "$1" > "$PATH/given"', { mode: 0o700 });
    }
    const env = { GAMES_HOME: this.home, PATH: this.home };
    this.process = spawn(resolve(PROGRAM), ["web", "--port", "0"], { env, stdio: "ignore" });
    const given = () => readFileSync(join(this.home, "given"), { encoding: "utf8", flag: "a+" });
    while (!given()) await setTimeout(20);
    return given().trim();
  }

  /** Runs another command over the same saves. @param {string[]} words */
  run(...words) {
    execFileSync(PROGRAM, words, { env: { ...process.env, GAMES_HOME: this.home }, stdio: "pipe" });
  }

  async kill() {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async close() {
    await this.kill();
    rmSync(this.home, { recursive: true });
  }

  /** The owner's address for a path. @param {string} path */
  at(path) {
    return Object.assign(new URL(this.address), { pathname: path }).href;
  }
}

/** One person's browser, which notes whatever a page must never do. */
export class Person {
  /** @type {string[]} */
  faults = [];

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on(
      "console",
      (it) => /Content Security|Trusted/.test(it.text()) && this.faults.push(it.text()),
    );
    page.on(
      "request",
      (it) => new URL(it.url()).hostname !== "127.0.0.1" && this.faults.push(it.url()),
    );
  }

  /**
   * @param {Browser} browser
   * @param {string} address
   * @param {import("playwright-core").BrowserContextOptions} options
   */
  static async at(browser, address, options = {}) {
    const context = await browser.newContext({
      viewport: DESKTOP,
      reducedMotion: "reduce",
      ...options,
    });
    const person = new Person(await context.newPage());
    await person.page.goto(address);
    return person;
  }

  /** Waits until the server has answered all that was sent, and no search is awaited. */
  async settle() {
    await this.page.locator("main[aria-busy=false]:not([inert], :has(.busy .link))").waitFor();
  }

  /** Presses a button, which may be under More. @param {string | RegExp} name */
  async press(name) {
    await this.settle();
    const button = this.page.getByRole("button", { name, exact: name === "Back" }).first();
    if (!(await button.count()))
      await this.page.getByRole("button", { name: "More", exact: true }).click();
    await button.click();
    await this.settle();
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
    await this.page.locator("main, #notices, #trouble, dialog").getByText(text).first().waitFor();
  }

  /** @param {string | RegExp} name */
  cell(name) {
    return this.page.getByRole("gridcell", { name });
  }

  /** Checks a page on a desktop in the light and on a phone in the dark. @param {string} name */
  async inspect(name) {
    const { page } = this;
    const size = page.viewportSize() ?? DESKTOP;
    await this.settle();
    if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
    for (const viewport of [DESKTOP, PHONE]) {
      await page.setViewportSize(viewport);
      for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
        const isChecked = (viewport === DESKTOP) === (colorScheme === "light");
        if (!isChecked && !PICTURES) continue;
        await page.emulateMedia({ colorScheme });
        const label = `${name}-${viewport.width}-${colorScheme}`;
        if (PICTURES) await page.screenshot({ path: `${PICTURES}/${label}.png` });
        if (isChecked) this.faults.push(...(await findings(page)).map((it) => `${label}: ${it}`));
      }
    }
    await page.setViewportSize(size);
  }

  async close() {
    await this.page.context().close();
    assert.deepEqual(this.faults, []);
  }
}

/** What axe-core calls serious or critical, and whether the page is too wide. @param {Page} page */
async function findings(page) {
  /** @type {import("axe-core").Result[]} */
  const violations = await page.evaluate(
    "axe.run({ resultTypes: ['violations'], preload: false }).then((it) => it.violations)",
  );
  const serious = violations.filter((it) => it.impact === "serious" || it.impact === "critical");
  const isTooWide = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  const found = serious.map((it) => `${it.id} at ${it.nodes[0]?.html}`);
  return isTooWide ? [...found, "it scrolls sideways"] : found;
}
