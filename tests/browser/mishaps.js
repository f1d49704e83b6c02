// Slips of the finger, and second tabs.

import assert from "node:assert/strict";
import { DESKTOP } from "./person.js";
import { startForTwo, visit, visitOn } from "./visit.js";

const GAPS = [50, 200, 400];

visit("a double tap counts once, and never reaches the next screen", "/", async (me, server) => {
  for (const gap of GAPS) {
    await me.open(server.at("/new/connect4"));
    await me.touchTwice(me.control("Start the game"), gap);
    await me.touchTwice(me.cell(/^column 4, row 6/), gap);
    await me.control(/^2\./).waitFor();
    await me.touchTwice(me.control("Resign"), gap);
    assert.equal(await me.page.locator("dialog[open] :focus").innerText(), "Cancel");
    await me.press("Cancel");
    await me.sees("Your turn");
    const { moves, help } = (await server.history(me)).at(-1) ?? {};
    assert.deepEqual([moves?.length, help], [2, []], `${gap} ms apart`);
  }
  await me.open(server.at("/puzzle/tictactoe"));
  for (const gap of GAPS) {
    await me.touchTwice(me.control("Answer"), gap);
    await me.sees("The answer");
    await me.touchTwice(me.control("Next"), gap);
    assert.equal(await me.page.locator(".remark, .rating .grade").count(), 0, `${gap} ms apart`);
  }
  assert.equal((await server.stored(me, "progress", "tictactoe"))[0].puzzles.tried, GAPS.length);
});

visit("an arrow may be tapped again and again", "/new/reversi", async (me) => {
  await startForTwo(me, "f5d6c3");
  await me.touchTwice(me.control("Look at the move before"), 200);
  await me.sees("Looking back at move 1 of 3");
});

visitOn(
  DESKTOP,
  "a press that began on another position does nothing",
  "/new/tictactoe",
  async (me, server) => {
    await startForTwo(me);
    await me.cell("cell 1").hover();
    await me.page.mouse.down();
    await me.type("5");
    await me.page.mouse.up();
    await me.type("9");
    assert.deepEqual((await server.history(me))[0]?.moves, ["5", "9"]);
  },
);

visit("Back, Forward, a bookmark and a second tab lose nothing", "/", async (me, server) => {
  await me.press(/change the terms of Reversi/);
  await startForTwo(me);
  await me.type("f5", "d6");
  const bookmark = server.at(me.path);
  await me.press("Undo");
  await me.press("More", /^Redo/);
  await me.page.goBack();
  await me.sees("Go on with your game");
  await me.page.goForward();
  await me.cell(/^d6, White/).waitFor();

  const second = await me.inNewTab(bookmark);
  await second.sees(/open in another window/);
  await me.page.bringToFront();
  await me.press("Back");
  await second.page.bringToFront();
  await second.press(/^Go on with your game/);
  await second.type("c3");
  await second.press("Back");
  await me.page.bringToFront();
  await me.page.goForward();
  await me.cell(/^c3, Black/).waitFor();
  await me.page.reload();
  await me.cell(/^c3, Black/).waitFor();
  await me.page.goBack();
  await me.sees("Go on with your game");
  assert.equal((await server.history(me)).length, 1);
});
