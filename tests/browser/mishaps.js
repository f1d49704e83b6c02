// Slips of the finger, lost links, and addresses in the wrong hands.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Person, PHONE, Server } from "./support.js";
import { browser, start, visit } from "./visit.js";

visit("a second tap neither answers a question nor dismisses it", "/", async (_, server) => {
  const options = { viewport: PHONE, hasTouch: true };
  const me = await Person.at(browser, server.at("/new/tictactoe"), options);
  const { page } = me;
  await start(me, { O: "a person" });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.keyboard.press("!");
  await page.clock.runFor(400);
  const yes = await page.getByRole("button", { name: "Yes, resign" }).boundingBox();
  assert(yes);
  await page.touchscreen.tap(yes.x + 9, yes.y + 9);
  await page.touchscreen.tap(5, 5);
  await page.mouse.click(yes.x + 9, yes.y + 9);
  assert.equal(await page.locator("dialog[open] :focus").innerText(), "No");
  await page.clock.resume();
  await page.keyboard.press("Enter");
  await me.type("5");
  await me.sees("O's turn");
  await me.close();
});

visit("a clock whose server is lost shows no time", "/new/nim", async (me, server) => {
  await start(me, { Clock: "5" });
  await server.kill();
  await me.sees("Your clock stops within a few seconds");
  assert.deepEqual(await me.page.locator(".clock").allInnerTexts(), ["–:––", "–:––"]);
});

visit("with a friend, the clock of a lost link counts on", "/friend", async (me, server) => {
  await me.page.getByLabel("Clock").fill("10");
  await me.settle();
  const { pathname } = new URL(await me.page.locator(".address").first().innerText());
  const friend = await Person.at(browser, new URL(pathname, server.address).href);
  await friend.press("Join the game");
  await me.sees("Your turn");
  await server.kill();
  await me.sees("The clock runs on");
  const clock = me.page.locator(".clock[data-ends]");
  await clock.filter({ hasText: /\d/, hasNotText: await clock.innerText() }).waitFor();
  await server.start();
  await (await me.page.context().newPage()).goto(server.address);
  await me.sees("under History and results");
  await friend.close();
});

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
