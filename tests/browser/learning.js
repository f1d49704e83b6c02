// Courses, puzzles, practice and progress.

import assert from "node:assert/strict";
import { visit } from "./visit.js";

visit("a lesson is read and answered", "/", async (me) => {
  await me.press(/^Lessons/);
  await me.inspect("courses");
  await me.press(/^Tic-tac-toe/);
  await me.inspect("course");
  await me.press(/^The rules/);
  await me.sees("take turns to mark a free cell");
  await me.inspect("page");
  await me.press(/^Next/);
  await me.cell("cell 9").click();
  await me.sees(/Try again/);
  await me.cell("cell 3").click();
  await me.sees("Three marks across win.");
  await me.inspect("lesson");
});

visit("an empty row of pins is as tall as any other", "/learn/nim/one-row", async (me) => {
  await me.press(/^Next/);
  await me.type("0 4");
  await me.press(/^Next/);
  await me.sees("mind the row's number");
  const rows = me.page.locator(".pins .row");
  const heights = await rows.evaluateAll((all) => all.map((it) => it.clientHeight));
  assert.deepEqual(heights, Array(3).fill(heights[2]));
});

visit("missed puzzles are rated, practised and plotted", "/puzzle", async (me, server) => {
  await me.inspect("puzzles");
  await me.press(/^Reversi/);
  for (let puzzle = 0; puzzle < 3; puzzle++) {
    await me.press("Show answer");
    await me.sees("Your rating");
    if (puzzle === 0) await me.inspect("puzzle");
    await me.press(/^Next/);
  }
  await me.page.waitForURL("**/puzzle/reversi");
  await me.page.goto(server.at("/progress"));
  await me.press(/^Reversi/);
  await me.page.getByRole("figure", { name: "Your rating over 3 puzzles" }).waitFor();
  await me.inspect("progress");
  await me.page.goto(server.at("/practice"));
  await me.page.getByRole("heading", { name: "Practice" }).waitFor();
  await me.inspect("practice");
});
