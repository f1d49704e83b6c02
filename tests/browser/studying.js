// The analysis board, files, the library, the explorer and backups.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { visit } from "./visit.js";

const NAME = "<b>Ann</b>";
/** @type {(black: string, moves: string) => string} */
const pgn = (black, moves) => `[Event "Club"]\n[Black "${black}"]\n[White "Bo"]\n\n${moves}\n`;

visit("a study gets a side line, a mark and a comment that is edited in place", "/", async (me) => {
  await me.drop({ "club.pgn": pgn(NAME, "1. f5 d6 {Usual.} 2. c3 d3 *") });
  await me.sees(NAME);
  await me.press("1. f5");
  await me.touch(me.cell(/^f6/));
  await me.press("Mark", "!?", "Comment");
  await me.page.keyboard.type("<i>Diagonal</i>");
  // Going on at once loses nothing that was typed.
  await me.press("2. d6", "Usual.");
  await me.page.keyboard.press("Backspace");
  await me.page.keyboard.type(", and best.\n");
  await me.page.locator("[data-side-line]", { hasText: "f6!?<i>Diagonal</i>" }).waitFor();
  await me.control("Usual, and best.").waitFor();
  await me.sees(/disks? ahead|about even/);
  await me.inspectAndReload("analysis");
  await me.press("2. f6 !?", "Make main");
  await me.page.locator("[data-side-line]", { hasText: "d6" }).waitFor();
  await me.press("Undo", "Best lines", /^e6 about/);
  await me.cell(/^e6, Black/).waitFor();
  await me.inspect("best-lines");

  await me.press("More", /^Set up/, "White");
  await me.touch(me.page.getByRole("radiogroup", { name: "Place" }).getByLabel("White"));
  await me.touch(me.cell(/^a1/));
  await me.cell(/^a1, White/).waitFor();
  await me.inspectAndReload("editor");
  await me.press("Undo");
  await me.cell(/^a1, empty/).waitFor();
  await me.press("Menu", "Analysis");
  await me.sees("Your studies");
  await me.inspectAndReload("desk");
  assert.equal(await me.page.getByRole("button", { name: /^More for/ }).count(), 1);
  await me.press("More for Club", /^Delete/);
  await me.sees('Delete the study "Club" for good?');
});

visit(
  "several files are listed, explored by player and added to the library",
  "/library",
  async (me) => {
    await me.inspect("empty-library");
    const polish = [...Buffer.from("black,white,moves\n\xa3\xf3d\x9f,Bo,f5f4\n", "latin1")];
    const own = pgn(NAME, "1. f5 d6 1-0") + pgn(NAME, "1. f5 f6 0-1");
    await me.drop({ "a.pgn": own, "b.pgn": pgn("Cy", "1. f5 d6 1/2-1/2"), "c.csv": polish });
    await me.sees("Pick the encoding");
    await me.inspectAndReload("encoding");
    await me.press(/^Łódź Central European/);
    await me.sees("4 games");
    await me.inspectAndReload("files");
    await me.press(/^Cy v Bo/, "1. f5", "Explorer");
    await me.page.getByRole("img", { name: "Black won: 1, drawn: 1, White won: 0" }).waitFor();
    await me.inspect("explorer");
    await me.press("Any player");
    await me.page.keyboard.type("ann\n");
    await me.control("2 games").waitFor();
    await me.press(/^d6 /);
    await me.control("1 game").waitFor();
    await me.control("ann").waitFor();
    await me.press("Back", "Add to library", "Back");
    await me.sees(NAME);
    await me.inspectAndReload("library");
  },
);

visit("the explorer has tournament games before any is added", "/explorer", async (me) => {
  await me.press(/^f5 /, /^d6 /);
  await me.control(/^c3 .*[\d,]{6} games/).waitFor();
  await me.sees(/French Othello Federation/);
  await me.inspect("tournaments");
});

visit(
  "a backup is saved, and restored once its contents have been seen",
  "/",
  async (me, server) => {
    await me.drop({ "old.backup": [...readFileSync("tests/games/data/backup-v1.backup")] });
    await me.sees(/This backup holds 2 games/);
    await me.inspect("restore");
    await me.press("Restore");
    await me.sees(/^Restored 2 games/);
    assert.equal((await server.history(me)).length, 2);
    await me.press("Menu", "Home", /^Backup/);
    await me.inspectAndReload("backup");
    const file = readFileSync(await me.download(me.control("Save a backup")));
    const chooser = me.page.waitForEvent("filechooser");
    await me.press("Restore a backup");
    await (await chooser).setFiles({ name: "cut", mimeType: "", buffer: file.subarray(0, -9) });
    await me.sees(/cut can't be restored: it is damaged/i);
    await me.drop({ whole: [...file] });
    await me.press("Restore");
    await me.sees("The backup had nothing new to add.");
  },
);
