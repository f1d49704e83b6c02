// Starting the program and a browser. They talk to each other on loopback, and to nothing else.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";

const PROGRAM = process.env.GAMES ?? "target/debug/games";

/** Where a program is, by any of its names. @param {string[]} names */
export function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = folders
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  assert(found, `put ${names[0]} on PATH`);
  return found;
}

export const launchOptions = () => ({
  executablePath: process.env.CHROMIUM ?? onPath("chromium"),
  args: ["--disable-gpu", "--disable-quic"],
});

export const launch = () => chromium.launch(launchOptions());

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
    return execFileSync(PROGRAM, words, {
      encoding: "utf8",
      env: { ...process.env, GAMES_HOME: this.home },
      stdio: "pipe",
    });
  }

  /** What a command with `--json` says of all that a person has stored.
   * @param {import("./person.js").Person} _person @param {string[]} words */
  async stored(_person, ...words) {
    const lines = this.run(...words, "--json").split("\n");
    return lines.filter(Boolean).map((it) => JSON.parse(it));
  }

  /** Their saved games, the last played last. @param {import("./person.js").Person} person
   * @returns {Promise<{moves: string[], help: string[]}[]>} */
  history(person) {
    return this.stored(person, "history");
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
