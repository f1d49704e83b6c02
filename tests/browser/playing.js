// The menu, games and reviews.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESKTOP } from "./person.js";
import { startForTwo, visit, visitOn } from "./visit.js";

/** Black's g7 gives the corner away. */
const GIFT = "f5f6e6f4g5g6g7h8e3d6".match(/../g) ?? [];

visit("a game is set up, played with a clock and help, and given up", "/", async (me, server) => {
  await me.inspectAndReload("home");
  assert(!me.page.url().includes("key"));
  await me.press(/change the terms of Reversi/, "Level 1");
  await me.page.getByLabel("Clock", { exact: true }).fill("soon");
  await me.sees(/"soon" is not a clock/);
  await me.page.getByLabel("Clock", { exact: true }).fill("5:00");
  await me.inspectAndReload("new-game");
  await me.press("Start the game");
  await me.sees(/^4:5\d$/);
  await me.touch(me.cell(/^a1/));
  await me.sees(/a1 flips nothing/i);
  await me.touch(me.cell("d3, empty, a legal move"));
  await me.control(/^2\./).waitFor();

  await me.press(/^1\. d3/);
  await me.sees("Looking back at move 1 of 2");
  assert.equal(await me.cell(/, White/).count(), 1);
  await me.press("Look at the next move", "Hint");
  await me.sees("The game will be assisted");
  await me.inspect("question");
  await me.page.evaluate("history.back()");
  await me.page.locator("dialog").waitFor({ state: "hidden" });
  await me.sees("Your turn");
  assert.deepEqual((await server.history(me))[0]?.help, []);
  await me.press("Hint", "Hint");
  await me.sees(/^Hint 1/);
  await me.press("More");
  await me.inspect("more");
  await me.press(/^Values/);
  await me
    .cell(/disks? (ahead|behind)|about even/)
    .first()
    .waitFor();
  await me.inspectAndReload("play");
  await me.press("Resign", "Resign");
  await me.page.locator(".result.bad", { hasText: "You lost by resignation" }).waitFor();
  await me.inspectAndReload("result");

  await me.press("Back");
  await me.sees("Review your last game");
  await me.inspect("home-again");
  await me.press("Play Reversi");
  await me.sees("Level 1");
  await me.sees(/^4:5\d$/);
});

visit(
  "a game that counts gives a rating, and a level to play next",
  "/play/reversi",
  async (me) => {
    await me.press("Resign", "Resign");
    await me.sees(/Your rating is now \d+ \(-\d+\)\. Level 2 would be an even match/);
    await me.inspect("rated");
    await me.press("Play that level");
    await me.sees("Level 2");
    await me.press("Back", /change the terms of Reversi/);
    await me.sees(/Beginner, rated \d+/);
    await me.sees(/Your rating is \d+, and still settling/);
    await me.inspect("advised");
  },
);

visit(
  "a review has moments, lines that play, and squares that light",
  "/new/reversi",
  async (me) => {
    await me.press("A person on this device", "Start the game");
    await me.type(...GIFT);
    await me.press("More", /^Review/);
    await me.cell(/^d6, White, the last move/).waitFor();
    await me.inspectAndReload("review");
    await me.press(/^Black played g7/);
    await me.sees("Move 7 of 10");
    await me.control(/^Played: g7 about \d+ disks behind/).waitFor();
    await me.inspectAndReload("review-move");

    const square = me.page.locator(".pointer", { hasText: /^h8$/ }).first();
    await (me.device.hasTouch ? square.tap() : square.hover());
    assert.match(
      (await me.page.locator(".cell[data-lit]").getAttribute("aria-label")) ?? "",
      /^h8,/,
    );
    await me.press(/^Played: g7/);
    await me.cell(/White, move 2 of the line/).waitFor();
    assert.equal(await me.cell(/^g7/).innerText(), "1");
    await me.cell(/^g7, empty/).waitFor();
    await me.press(/^Better/);
    await me.touch(me.cell(/^a1/));
    // The line stops, and leaves only the number of the reply that the reason is about.
    assert.deepEqual(await me.page.locator(".order, .toast").allInnerTexts(), ["2"]);

    await me.press("Retry this mistake", "Answer");
    await me.sees("The answer");
    await me.inspectAndReload("retry");
    await me.page.goBack();
    await me.touch(me.page.locator(".plot"));
    await me.sees("Move 5 of 10");
    await me.touch(me.cell(/a legal move/).first());
    await me.page.getByRole("heading", { name: "Analysis" }).waitFor();
    await me.sees(/as in the game/);
    await me.inspect("own-line");
    await me.press("Back to the review", "More", /^All/);
    await me.inspectAndReload("every-move");
    await me.press("Back to the summary", "More", /^Glossary/);
    await me.sees(/^mobility$/i);
    await me.inspectAndReload("glossary");
  },
);

visit("Connect Four is won, copied and downloaded", "/new/connect4", async (me) => {
  await startForTwo(me);
  await me.type("4", "4", "5", "5", "3", "2");
  await me.touch(me.cell(/^column 6, row 6/));
  await me.sees("Red won");
  await me.inspect("connect-four");
  await me.press("More", /^(Share or e|E)xport/);
  await me.inspectAndReload("export");
  const moves = me.page.getByRole("region", { name: "Moves" });
  const file = await me.download(moves.getByRole("button", { name: "Download" }));
  assert.equal(readFileSync(file, "utf8").replace(/\D/g, ""), "4455326");
  await me.touch(moves.getByRole("button", { name: "Copy" }));
  await me.sees("Copied.");
  await me.page.keyboard.press("Control+v");
  await me.control("7. 6").waitFor();
});

visit("pins are seen to be chosen before they are taken", "/new/nim", async (me, server) => {
  await startForTwo(me, "3 4 5");
  const pin = me.cell(/^row 2, pin 4/);
  await (me.device.hasTouch ? me.touch(pin) : pin.hover());
  assert.equal(await me.page.locator(".cell[data-pointed][data-filled]").count(), 2);
  await me.inspect("nim");
  await (me.device.hasTouch ? me.press("Take 2 pins from row 2") : me.touch(pin));
  await me.sees(/takes 2 pins from row 2/);
  assert.deepEqual((await server.history(me))[0]?.moves, ["2 2"]);

  await me.open(server.at("/new/tictactoe"));
  await startForTwo(me);
  for (const number of "5419327") await me.touch(me.cell(`cell ${number}`));
  await me.sees("X won");
  await me.inspect("tic-tac-toe");
});

visit(
  "a game in the history is deleted, and brought back",
  "/play/tictactoe",
  async (me, server) => {
    await me.type("5");
    await me.press("Resign", "Resign", "Menu");
    await me.inspect("menu");
    await me.press("History");
    await me.control(/^Tic-tac-toe against level 3.*You lost/s).waitFor();
    await me.sees("1 lost");
    await me.inspectAndReload("history");
    await me.press("More for Tic-tac-toe", /^Delete/);
    assert.deepEqual(await server.history(me), []);
    await me.press("Undo the deletion", /^Tic-tac-toe/);
    await me.sees("What decided the game");
  },
);

visitOn(DESKTOP, "a keyboard alone plays, looks back and reviews", "/", async (me) => {
  const keys = async (/** @type {string[]} */ ...all) => {
    for (const key of all) await me.settle().then(() => me.page.keyboard.press(key));
  };
  await me.page.waitForFunction(() => document.styleSheets.length > 3);
  await keys("4");
  await me.sees("Your opponent");
  await me.control("Level 3").focus();
  await keys("ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "Enter");
  await keys("ArrowDown", "ArrowDown", "ArrowRight", "Enter", "ArrowUp", " ");
  await me.type("1", "9", "7", "3", "4");
  await me.page.locator("#spoken", { hasText: "X won." }).waitFor();
  await keys("[");
  await me.sees("Looking back at move 6 of 7");
  await keys("w", "ArrowDown");
  await me.sees("O played cell 2: blunder");
  await me.control(/^Played/).focus();
  await keys("Enter");
  await me.cell(/^cell 2, O/).waitFor();
  await keys("Escape", "?");
  await me.sees("The rules of Tic-tac-toe");
  await me.inspect("help");
  await keys("Escape", "Escape");
  await me.sees("X won");
});

visitOn(
  DESKTOP,
  "a move has a sound, unless that is switched off",
  "/new/tictactoe",
  async (me) => {
    const tones = () => me.page.evaluate("window.tones");
    await me.page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      Reflect.set(window, "tones", 0);
      OscillatorNode.prototype.start = function (time) {
        Reflect.set(window, "tones", Reflect.get(window, "tones") + 1);
        start.call(this, time);
      };
    });
    await me.page.reload();
    await startForTwo(me);
    await me.page.waitForTimeout(500);
    await me.type("5", "1");
    assert(Number(await tones()) > 0);
    await me.press("Sound");
    await me.page.reload();
    await me.touch(me.cell("cell 2"));
    await me.page.waitForTimeout(500);
    await me.type("8");
    assert.equal(await tones(), 0);
  },
);
