// The analysis board, files, the library, the explorer and drills.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { visit } from "./visit.js";

const NAME = "<b>Ann</b>";
const GAME = `[Event "Club"]\n[Black "${NAME}"]\n[White "Bo"]\n[Result "*"]\n1. f5 d6 2. c3 d3 *\n`;

/** @type {(page: import("playwright-core").Page, how: "drop" | "paste", text: string) => Promise<unknown>} */
const give = (page, how, text) =>
  page.evaluate(
    ({ how, text }) => {
      const data = new DataTransfer();
      if (how === "drop") data.items.add(new File([text], "club.pgn"));
      else data.setData("text/plain", text);
      const drop = new DragEvent(how, { dataTransfer: data });
      dispatchEvent(how === "drop" ? drop : new ClipboardEvent(how, { clipboardData: data }));
    },
    { how, text },
  );

visit("a file is dropped, pasted, commented on and edited", "/", async (me) => {
  await me.settle();
  await give(me.page, "drop", "x".repeat(9 << 20));
  await me.sees("the limit is 8 MB");
  await give(me.page, "drop", GAME);
  await me.sees(NAME);

  await me.page.keyboard.press("ArrowRight");
  await me.sees("1. Black f5");
  await me.cell(/^f6/).click();
  await me.sees("Also tried: d6");
  await me.press(/^Comment/);
  await me.page.keyboard.type("<i>Diagonal</i>\n");
  await me.sees("<i>Diagonal</i>");
  await me.inspect("analysis");
  await me.press(/^Set up/);
  await me.cell(/^a1/).click();
  await me.cell(/^a1, Black/).waitFor();
  await me.inspect("editor");
  await give(me.page, "paste", "f5f6e6f4");
  await me.page.getByRole("button", { name: "4. f4" }).waitFor();
  await me.page.getByRole("link", { name: "the menu" }).click();
  await me.press(/^Analysis board/);
  await me.sees("Your studies");
  await me.inspect("desk");
  await me.page
    .getByRole("button", { name: /^More for/ })
    .last()
    .click();
  await me.page.locator("dialog button.entry", { hasText: "Delete" }).click();
  await me.sees(/^Delete the study ".+" for good\?/);
});

visit("the library is listed and explored", "/", async (me, server) => {
  const file = join(server.home, "club.pgn");
  writeFileSync(file, GAME);
  server.run("library", "add", file);
  await me.press(/^Library/);
  await me.sees(NAME);
  await me.inspect("library");
  await me.page.goto(server.at("/explorer"));
  await me.type("f5");
  await me.sees("1 game");
  await me.inspect("explorer");
  await me.press(/^d6/);
  await me.sees("2. White d6");
});

visit("an opening is drilled", "/drill", async (me) => {
  await me.inspect("drills");
  await me.press(/^Tiger/);
  const line = await me.page
    .locator("main")
    .getByText(/^The line is/)
    .innerText();
  const [first, reply] = line.match(/[a-h][1-8]/g) ?? [];
  assert(first && reply);
  await me.type(first);
  await me.cell(new RegExp(`^${reply}, White`)).waitFor();
  await me.inspect("drill");
  await me.page.waitForURL("**/drill/tiger/black");
});
