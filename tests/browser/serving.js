// Lost links, limits, and addresses in the wrong hands.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Person } from "./person.js";
import { Server } from "./support.js";
import { browser, invite, startForTwo, visit, visitOn } from "./visit.js";

visitOn(DESKTOP, "a stranger and a file that is too large are refused", "/", async (me) => {
  await me.drop({ "large.pgn": "x".repeat(9 << 20) });
  await me.sees("the limit is 8 MB");
  const stranger = await Person.at(browser, me.page.url());
  await stranger.sees("Open the address that games web printed");
  await stranger.close();
});

visit(
  "a lost server is noticed, shows no false clock and has lost no move",
  "/new/reversi",
  async (me, server) => {
    await me.press("5 min");
    await startForTwo(me);
    await me.type("f5", "d6", "c3");
    await server.kill();
    await me.sees(/lost touch.*Your clock stops within a few seconds/);
    assert.deepEqual(await me.page.locator(".clock").allInnerTexts(), ["–:––", "–:––"]);
    await server.start();
    // The new server's own tab hands its key to the old one.
    await me.inNewTab(server.address);
    await me.page.bringToFront();
    await me.settle();
    await me.cell(/^c3, Black, the last move/).waitFor();
    await me.sees(/^4:5\d$/);
  },
);

visitOn(
  DESKTOP,
  "with a friend, the clock of a lost link counts on",
  "/friend",
  async (me, server) => {
    await me.press("10 min");
    const friend = await invite(me);
    await friend.press("Join the game");
    await me.sees("Your turn");
    await server.kill();
    await me.sees("The clock runs on");
    const clock = me.page.locator(".clock[data-ends]");
    await clock.filter({ hasText: /\d/, hasNotText: await clock.innerText() }).waitFor();
    await server.start();
    await me.inNewTab(server.address);
    await me.sees("under History and results");
    await friend.close();
  },
);

test("the address that a browser is opened at lets one browser in", async (context) => {
  const server = new Server();
  context.after(() => server.close());
  const address = await server.open();
  const me = await Person.at(browser, address);
  await me.sees("Play a friend");
  assert.equal(new URL(me.page.url()).search, "");
  await me.page.goto(address);
  await me.sees("Play a friend");
  const second = await Person.at(browser, address);
  await second.sees("has been used twice");
  await Promise.all([me.close(), second.close()]);
});
