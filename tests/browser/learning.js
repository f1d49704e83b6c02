// Courses, puzzles, practice and progress.

import assert from "node:assert/strict";
import { visit } from "./visit.js";

visit("a lesson is begun, left, taken up again and finished", "/learn", async (me) => {
  await me.inspectAndReload("courses");
  await me.press(/^Nim/, /^The nim-sum/);
  await me.press("Next");
  assert.deepEqual(await me.page.locator(".group[data-odd] .cell").count(), 1);
  await me.inspectAndReload("lesson");
  await me.press("Next");
  await me.type("0 1");
  await me.sees("Not that one.");
  await me.type("2 1");
  await me.sees("Correct!");
  await me.press("Menu", "Home", /^Go on with your lesson/);
  await me.sees("The nim-sum (4 of 5)");
  await me.type("0 2");
  await me.press("Next");
  await me.type("1 4");
  await me.press("Next");
  await me.sees("You have finished this lesson.");
  await me.press("More", /^Lessons/);
  await me.sees("1 of 9 lessons finished");
  await me.page.locator("[aria-current=step]", { hasText: "Finding the move" }).waitFor();
  await me.inspectAndReload("course");
});

visit(
  "a wrong move is refuted on the board, and costs its own puzzle",
  "/puzzle",
  async (me, server) => {
    await me.inspectAndReload("puzzles");
    await me.press(/^Reversi/);
    assert.match(me.path, /^\/puzzle\/reversi\/./);
    const [first = ""] = server.run("puzzle", "reversi", "--list", "--json").split("\n");
    const { id, position, line } = JSON.parse(first);
    await me.open(server.at(`/puzzle/reversi/${id}`));
    await me.settle();
    assert.equal(await me.cell(/, Black/).count(), position.slice(0, 64).split("X").length - 1);
    await me.inspectAndReload("puzzle");
    await me.touch(me.cell(new RegExp(`^(?!${line[0]}).., empty, a legal move`)).first());
    await me.page.locator(".order", { hasText: "2" }).waitFor();
    const remark = await me.page.locator(".remark.bad > strong").boundingBox();
    assert(remark && remark.y + remark.height < me.device.viewport.height - 60);
    await me.page.locator(".rating", { hasText: /−\d+/ }).waitFor();
    await me.inspectAndReload("refuted");
    const narrowest = await me.page
      .locator(".pointer")
      .first()
      .evaluate((it) => {
        it.firstElementChild?.replaceChildren("f1");
        return it.getBoundingClientRect().width;
      });
    assert(narrowest >= 44, `${narrowest}`);

    const address = me.path;
    await me.press("Answer", "Next");
    assert.doesNotMatch(await me.page.locator(".rating").innerText(), /[−+]/);
    assert.notEqual(me.path, address);
    for (let puzzle = 0; puzzle < 2; puzzle++) await me.press("Answer", "Next");
    await me.open(server.at(address));
    await me.sees(`Puzzle ${address.split("/").at(-1)}`);
    await me.press("More", /^Themes/);
    await me.inspectAndReload("themes");
    await me.open(server.at("/progress"));
    await me.press(/^Reversi/);
    await me.page.getByRole("figure", { name: "Your rating over 3 puzzles" }).waitFor();
    await me.inspectAndReload("progress");
    await me.open(server.at("/practice"));
    await me.page.getByRole("heading", { name: "Practice" }).waitFor();
    await me.inspectAndReload("practice");
  },
);

visit("an opening is drilled, and its reply is seen after the move", "/drill", async (me) => {
  await me.inspect("drills");
  await me.press(/^Tiger f5/);
  await me.type("f5");
  await me.cell(/^d6, White/).waitFor();
  await me.inspectAndReload("drill");
  assert.equal(me.path, "/drill/tiger/black");
});
