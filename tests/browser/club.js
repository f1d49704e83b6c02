// Profiles, scoresheets, repertoires and the report on a player.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { visit } from "./visit.js";

visit("a second profile has its own games, and outlives a reload", "/play/reversi", async (me) => {
  await me.type("f5");
  await me.press("Menu", "Home");
  await me.sees("Go on with your game");
  await me.press(/^Profiles/, "Add a person");
  await me.page.keyboard.type("<b>Zoë</b>\n");
  await me.press(/^<b>Zoë/);
  await me.sees("Playing as");
  await me.inspectAndReload("home-of-a-profile");
  assert.equal(await me.page.getByText("Go on with your game").count(), 0);
  await me.press("Play Tic-tac-toe");
  await me.type("5");
  await me.press("Resign", "Resign", "Review");
  await me.press("Menu", "Home", /^Profiles/);
  await me.sees("Won: 0 of 1");
  await me.inspectAndReload("profiles");
  await me.press("More for Me", /^Rename/);
  await me.page.keyboard.type("Ms Lee\n");
  await me.press(/^Ms Lee/);
  await me.sees("Go on with your game");
});

visit("a scoresheet is tapped in, and its slip is repaired", "/scoresheet", async (me) => {
  for (const square of ["f5", "d6", "d3", "c3", "c4", "f4"]) {
    await me.touch(me.cell(new RegExp(`^${square}`)));
  }
  await me.sees(/move 3 of the scoresheet can't be made/);
  await me.inspectAndReload("scoresheet");
  await me.press("Analyse");
  await me.inspect("repairs");
  await me.press(/^If d3 is 4 and c3 is 3/);
  await me.cell(/^f4, White/).waitFor();
});

visit("a study is rehearsed as a repertoire", "/", async (me) => {
  await me.drop({ "mine.pgn": "1. f5 d6 (1... f6 2. e6) 2. c3" });
  await me.press("More", /^Repertoire/, "Black");
  await me.touch(me.cell(/^f5/));
  await me.inspect("repertoire");
  await me.touch(me.cell(/^c3, empty, a legal move/));
  await me.sees("That is the end of this line.");
  await me.press("Menu", "Home", /^Opening drills/);
  await me.sees("Your repertoire as Black");
  await me.inspect("drills");
});

visit("a report leads to a game against a player's openings", "/library", async (me) => {
  await me.drop({
    "a.csv": "black,white,result,moves\nBo,Ann Lee,0-1,f5f4e3f6\nBo,Cy Lee,1-0,f5d6\n",
  });
  await me.press("Add to library", "Back", "Report");
  await me.page.keyboard.type("lee\n");
  await me.press(/^Ann Lee/);
  await me.sees(/They choose most like level/);
  await me.inspect("report");
  await me.press("Play Black");
  await me.type("f5");
  await me.cell(/^f4, White/).waitFor();
});

visit("a worksheet is downloaded from a puzzle", "/puzzle/reversi", async (me) => {
  await me.press("More", /^Worksheet/);
  await me.inspect("worksheet");
  const page = readFileSync(await me.download(me.control(/Download|Save/)), "utf8");
  assert.equal(page.match(/<li>/g)?.length, 6);
});
