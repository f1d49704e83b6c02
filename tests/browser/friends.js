// A game between two browsers.

import assert from "node:assert/strict";
import { Person } from "./person.js";
import { browser, invite, visit } from "./visit.js";

visit("two friends play, lose touch, review and play again", "/", async (me) => {
  await me.press(/^Play a friend/, "Connect Four", "10 min");
  await me.inspectAndReload("invitation");
  const friend = await invite(me, "<img src=x>");
  const link = friend.page.url();
  await friend.sees("invites you to a game of Connect Four");
  await friend.inspectAndReload("joining");
  await friend.press("Join the game");
  await me.sees("<img src=x>");
  await me.type("4");
  await friend.type("4");
  assert.deepEqual(await me.page.locator(".dock span").allInnerTexts(), ["Resign"]);
  await friend.inspect("friend");

  const stranger = await Person.at(browser, link);
  await stranger.sees("Someone else is in this seat");
  for (const person of [me, friend]) await person.sees("was turned away");
  await stranger.close();

  await friend.page.goto("about:blank");
  await me.sees("Your friend is away");
  await me.type("5");
  await friend.page.goto(link);
  await friend.type("5");
  await me.type("3");
  await friend.type("2");
  await me.type("6");
  await me.sees("You won");
  await friend.sees("You lost");

  await friend.touchTwice(friend.control("Rematch"), 150);
  await friend.press("Review");
  await friend.sees("What decided the game");
  await me.press("Menu", "Home");
  await me.inspect("friend-waits");
  await me.press(/^Your friend is waiting/, "Accept");
  await friend.type("1");
  await friend.press("Resign", "Resign");
  await me.sees("by resignation");
  await friend.close();
});
