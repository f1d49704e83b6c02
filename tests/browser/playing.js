// Games, reviews and friends, and finding one's way about.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Person, PHONE } from "./support.js";
import { browser, start, visit } from "./visit.js";

const path = (/** @type {Person} */ person) => new URL(person.page.url()).pathname;

visit("Reversi is played by mouse and keys, with a clock, hints and values", "/", async (me) => {
  await me.inspect("home");
  assert(!me.page.url().includes("key"));
  await me.press(/^Reversi/);
  await me.page.getByLabel("Clock").fill("soon");
  await me.sees(/"soon" is not a clock/);
  await me.inspect("new-game");
  await start(me, { White: "level 1", Clock: "5" });
  await me.sees("4:59");
  await me.cell(/^a1/).click();
  await me.page.locator(".toast.problem").waitFor();
  await me.cell("d3, empty, a legal move").click();
  await me.page.locator(".move").nth(1).waitFor();
  await me.press("Undo");
  await me.page.keyboard.press("ArrowDown");
  await me.cell(/^f5/).focus();
  for (const key of ["ArrowDown", "ArrowLeft", "Enter"]) await me.page.keyboard.press(key);
  await me.cell(/^e6, (Black|White)/).waitFor();
  await me.press("Values");
  await me.cell(/worth/).first().waitFor();
  await me.press("Hint");
  await me.sees(/^Hint 1/);
  await me.inspect("reversi");
  await me.press(/^Resign/);
  await me.inspect("question");
  await me.press("Yes, resign");
  await me.sees("White wins by resignation");
  await me.page.keyboard.press("?");
  await me.sees("The rules of Reversi");
  await me.inspect("help");
});

visit("Connect Four is won, reviewed, retried and exported", "/new/connect4", async (me) => {
  await start(me, { Yellow: "a person" });
  await me.type("4", "4", "5", "5", "3", "2");
  await me.cell(/^column 6, row 6/).click();
  await me.sees("Red wins");
  await me.inspect("connect-four");
  await me.press("Review");
  await me.sees("What decided the game");
  await me.page.keyboard.press("ArrowDown");
  await me.sees(/^Move \d of 7/);
  await me.cell(/, Best/).waitFor();
  await me.press("Retry");
  await me.sees(/^Mistake 1 of/);
  await me.press("Show answer");
  await me.sees("The answer");
  await me.inspect("retry");
  await me.page.goBack();
  await me.press(/^Export/);
  await me.inspect("export");
  const download = me.page.waitForEvent("download");
  await me.press(/^Moves/);
  assert.equal(readFileSync(await (await download).path(), "utf8").replace(/\D/g, ""), "4455326");
});

visit("a review of Reversi has its graph and side lines", "/new/reversi", async (me) => {
  await start(me, { White: "a person" });
  await me.type("f5", "f6", "e6", "f4", "g5", "g6", "g7", "h8", "e3", "d6");
  await me.press("Review");
  await me.inspect("review");
  await me.page.getByRole("button", { name: /^7\. g7/ }).click();
  await me.sees("Move 7 of 10");
  await me.inspect("review-move");
  const lit = me.page.locator(".cell[data-lit]");
  await me.page.locator(".pointer", { hasText: /^g7$/ }).first().hover();
  assert.match((await lit.getAttribute("aria-label")) ?? "", /^g7,/);
  await me.page.mouse.move(0, 0);
  assert.equal(await lit.count(), 0);
  await me.page.locator(".plot").click({ position: { x: 1, y: 9 } });
  await me.sees("What decided the game");
  await me
    .cell(/a legal move/)
    .first()
    .click();
  await me.page.getByRole("heading", { name: "Analysis" }).waitFor();
  await me.press("Back");
  await me.press(/^Glossary/);
  await me.sees(/^mobility$/i);
});

visit("Nim and Tic-tac-toe are played by touch", "/", async (_, server) => {
  const me = await Person.at(browser, server.at("/new/nim"), { viewport: PHONE, hasTouch: true });
  await start(me, { "Player 2": "a person", "Start from": "3 4 5" });
  await me.cell(/^row 2, pin 4/).tap();
  await me.sees(/takes 2 pins from row 2/);
  await me.inspect("nim");
  await me.page.locator(".pointer", { hasText: "row 2" }).tap();
  assert.equal(await me.page.locator(".cell[data-lit]").count(), 5);
  await me.page.goto(server.at("/new/tictactoe"));
  await start(me, { O: "a person" });
  for (const number of "5419327") await me.cell(`cell ${number}`).tap();
  await me.sees("X wins");
  await me.inspect("tic-tac-toe");
  await me.close();
});

visit("Back, Forward, a reload and a bookmark lose nothing", "/", async (me, server) => {
  await me.press(/^Reversi/);
  await start(me, { White: "a person" });
  await me.type("f5", "d6");
  await me.press("Undo");
  const bookmark = path(me);
  await me.page.reload();
  await me.press("Redo");
  await me.cell(/^d6, White/).waitFor();
  await me.page.goBack();
  await me.page.getByRole("heading", { name: "Resume the last game" }).waitFor();
  await me.inspect("home-again");
  await me.page.goForward();
  await me.cell(/^d6, White/).waitFor();
  await me.press("Back");
  await me.press(/^History/);
  await me.page.waitForURL("**/history");
  await me.inspect("history");
  await me.page.goBack();
  await me.page.getByRole("heading", { name: "Resume the last game" }).waitFor();
  await me.page.goto(new URL(bookmark, server.address).href);
  await me.cell(/^d6, White/).waitFor();

  const stranger = await Person.at(browser, me.page.url());
  await stranger.sees("Open the address that games web printed");
  await stranger.close();
});

visit("a killed server is noticed, and has lost no move", "/new/reversi", async (me, server) => {
  await start(me, { White: "a person" });
  await me.type("f5", "d6", "c3");
  await server.kill();
  await me.sees("lost touch");
  await server.start();
  // The new server's own tab hands its key to the old one.
  await (await me.page.context().newPage()).goto(server.address);
  await me.settle();
  await me.cell("c3, Black, the last move").waitFor();
});

visit("two friends play, lose touch, review and play again", "/", async (me, server) => {
  await me.page.getByRole("link", { name: "Play a friend" }).click();
  await me.page.getByLabel("Game", { exact: true }).selectOption("Connect Four");
  await me.page.getByLabel("Clock").fill("10");
  await me.inspect("invitation");
  const link = new URL(await me.page.locator(".address").first().innerText());
  link.host = new URL(server.address).host;

  const friend = await Person.at(browser, link.href, { viewport: PHONE });
  await friend.sees("invites you to a game of Connect Four");
  await friend.page.getByLabel("Your name").fill("<img src=x>");
  await friend.inspect("joining");
  await friend.press("Join the game");
  await me.sees("<img src=x>");
  await me.type("4");
  await friend.type("4");
  assert.deepEqual(await me.page.locator(".offers button").allInnerTexts(), ["Resign"]);
  await friend.inspect("friend");

  const stranger = await Person.at(browser, link.href);
  await stranger.sees("Someone else is in this seat");
  for (const person of [me, friend]) await person.sees("was turned away");
  await stranger.close();

  await friend.page.goto("about:blank");
  await me.sees("Your friend is away");
  await me.type("5");
  await friend.page.goto(link.href);
  await friend.type("5");
  await me.type("3");
  await friend.type("2");
  await me.type("6");
  for (const person of [me, friend]) {
    await person.sees("Red wins");
    await person.press("Review");
    await person.sees("What decided the game");
    await person.press("Back");
  }
  await friend.press("Rematch");
  await me.press("Accept the rematch");
  await friend.type("1");
  await friend.press("Resign");
  await friend.press("Yes, resign");
  await me.sees("Yellow wins by resignation");
  await friend.close();
});
