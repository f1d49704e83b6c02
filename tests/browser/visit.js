// What the tests share: one browser, and for each test a server of its own.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, Person, PHONE } from "./person.js";
import { launch, Server } from "./support.js";

export const browser = await launch();
after(() => browser.close());

/** @typedef {(owner: Person, server: Server) => Promise<void>} Body */

/** What the tests that follow are run against, and on. */
const host = { make: () => new Server(), devices: [PHONE, DESKTOP] };

/** Sets that before they are imported. @param {typeof host} other */
export const useHost = (other) => Object.assign(host, other);

/** A test with a server of its own, and its owner at a path.
 * @type {(device: import("./person.js").Device, name: string, path: string, body: Body) => void} */
export function visitOn(device, name, path, body) {
  test(`${name}, on a ${device.hasTouch ? "phone" : "desktop"}`, async (context) => {
    const server = await host.make().start("--lan");
    context.after(() => server.close());
    const owner = await Person.at(browser, server.at(path), device);
    await body(owner, server)
      .then(() => owner.revisit())
      .finally(() => owner.page.context().close());
    assert.deepEqual(owner.faults, []);
  });
}

/** The same at both sizes. @type {(name: string, path: string, body: Body) => void} */
export function visit(name, path, body) {
  for (const device of host.devices) visitOn(device, name, path, body);
}

/** From the form of a new game, starts one between two people.
 * @type {(person: Person, from?: string) => Promise<void>} */
export async function startForTwo(person, from) {
  await person.press("A person on this device");
  if (from) {
    await person.touch(person.page.getByText("More options"));
    await person.page.getByLabel("Start from").fill(from);
  }
  await person.press("Start the game");
}

/** From the owner's invitation, seats a friend. @type {(owner: Person, name?: string) => Promise<Person>} */
export async function invite(owner, name = "") {
  await owner.settle();
  const { pathname } = new URL(await owner.page.locator(".address").first().innerText());
  const friend = await Person.at(browser, new URL(pathname, owner.page.url()).href, owner.device);
  await friend.page.getByLabel("Your name").fill(name);
  return friend;
}
