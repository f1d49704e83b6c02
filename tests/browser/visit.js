// What the tests share: one browser, and for each test a server of its own.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, Person, Server } from "./support.js";

export const browser = await launch();
after(() => browser.close());

/** A test with a server of its own, and its owner at a path.
 * @type {(name: string, path: string, body: (owner: Person, server: Server) => Promise<void>) => void} */
export function visit(name, path, body) {
  test(name, async (context) => {
    const server = await new Server().start("--lan");
    context.after(() => server.close());
    const owner = await Person.at(browser, server.at(path));
    await body(owner, server).finally(() => owner.page.context().close());
    assert.deepEqual(owner.faults, []);
  });
}

/** Fills in the form of a new game, and starts it.
 * @type {(person: Person, fields: Record<string, string>) => Promise<void>} */
export async function start(person, fields) {
  for (const [label, value] of Object.entries(fields)) {
    const field = person.page.getByLabel(label, { exact: true });
    await (/^(level|a person)/.test(value) ? field.selectOption(value) : field.fill(value));
  }
  await person.press("Start");
}
