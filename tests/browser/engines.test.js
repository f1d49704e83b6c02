// Playing, a review, Copy and a puzzle in Firefox and in WebKit, from both hosts.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startFirefox, startWebKit } from "./engines.js";
import { Site } from "./site.js";
import { Server } from "./support.js";

const PATIENCE_MS = 30_000;
const CONTROL = "\uE009";
const PASTE = ["keyDown", "keyUp"].flatMap((type) =>
  [CONTROL, "v"].map((value) => ({ type, value })),
);

/** In the page. @type {(selector: string, text: string) => {x: number, y: number} | null} */
function find(selector, text) {
  const found = [...document.querySelectorAll(selector)].find((it) =>
    it.textContent.includes(text),
  );
  if (!found || !document.querySelector("main[aria-busy=false]")) return null;
  found.scrollIntoView({ block: "center" });
  const { x, y, width, height } = found.getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

const ENGINES = Object.entries({ Firefox: startFirefox, WebKit: startWebKit });

for (const [[engine, start], Host] of ENGINES.flatMap((it) =>
  [Server, Site].map((host) => /** @type {const} */ ([it, host])),
)) {
  test(`a game, its review, Copy and a puzzle work in ${engine}, from the ${Host.name.toLowerCase()}`, async (context) => {
    const server = await new Host().start();
    context.after(() => server.close());
    const { ask, close } = await start();
    context.after(close);

    /** Waits for an element with some text, and gives its middle.
     * @type {(selector: string, text?: string) => Promise<object>} */
    const sees = async (selector, text = "") => {
      const script = `return (${find})(...arguments)`;
      for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
        const place = await ask("ExecuteScript", { script, args: [selector, text] });
        if (place) return place;
      }
      const shown = await ask("ExecuteScript", {
        script: "return document.body.innerText",
        args: [],
      });
      assert.fail(`${selector} with "${text}" never came: ${shown}`);
    };
    /** @type {(type: string, actions: object[]) => Promise<unknown>} */
    const perform = (type, actions) =>
      ask("PerformActions", { actions: [{ type, id: type, actions }] });
    /** The pause keeps two presses from being a double one. @type {(selector: string, text?: string) => Promise<void>} */
    const press = async (selector, text) => {
      await sleep(550);
      const clicks = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      await perform("pointer", [
        { type: "pointerMove", ...(await sees(selector, text)) },
        ...clicks,
      ]);
    };
    /** @param {string} name */
    const photograph = async (name) => {
      if (!process.env.PICTURES) return;
      writeFileSync(
        `${process.env.PICTURES}/${name}-${engine}.png`,
        String(await ask("TakeScreenshot")),
        "base64",
      );
    };

    await ask("Navigate", { url: server.address });
    await press('[href$="/new/reversi"]');
    await press('[aria-label="A person on this device"]');
    await press("button", "Start the game");
    for (const square of "f5f6e6f4g5g6g7h8".match(/../g) ?? [])
      await press(`[aria-label^="${square},"]`);
    await sees(".move", "8. h8");
    await press("button", "More");
    await press("dialog button", "Review");
    await press(".moment", "Black played g7");
    await press(".choice", "Played: g7");
    await sees(".order", "2");
    await photograph("review");

    await press("button", "More");
    await press("dialog button", "xport");
    await press('[aria-label="Transcript"] button', "Copy");
    await sees(".toast", "Copied.");
    await perform("key", PASTE);
    await sees(".tree .move", "8. h8");

    const puzzles = server.run("puzzle", "reversi", "--list", "--json").trim().split("\n");
    // One move solves a midgame puzzle.
    const puzzle = puzzles.map((it) => JSON.parse(it)).find((it) => !it.exact);
    await ask("Navigate", { url: server.at(`/puzzle/reversi/${puzzle.id}`) });
    await press(`[aria-label^="${puzzle.answers[0]},"]`);
    await sees(".remark", "Correct!");
    await sees(".rating", "+");
    await photograph("puzzle");

    await ask("Navigate", { url: "about:blank" });
    await ask("Navigate", { url: server.at("/history") });
    await sees(".row-link", "Reversi");
  });
}
