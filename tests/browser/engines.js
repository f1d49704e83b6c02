// Firefox and WebKit as the system has them. Playwright drives only its own builds of those, so
// these speak WebDriver: to WebKit over HTTP, and to Firefox over its Marionette socket.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { onPath } from "./support.js";

/** WebDriver's commands by their names in Marionette, each with its path in HTTP. */
const PATHS = {
  Navigate: "url",
  ExecuteScript: "execute/sync",
  PerformActions: "actions",
  TakeScreenshot: "screenshot",
};

/**
 * @typedef {object} Driver
 * @property {(command: keyof typeof PATHS, body?: object) => Promise<unknown>} ask
 * @property {() => Promise<unknown>} close
 */

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** Tries until a program that was just started answers. @type {<T>(attempt: () => Promise<T>) => Promise<T>} */
async function onceUp(attempt) {
  for (let tries = 0; tries < 600; tries++) {
    try {
      return await attempt();
    } catch {
      await sleep(100);
    }
  }
  return attempt();
}

/** @returns {Promise<Driver>} */
export async function startFirefox() {
  const [port, profile] = [await freePort(), mkdtempSync(join(tmpdir(), "parlour-"))];
  // Its own requests to other hosts go to a proxy on loopback that isn't there.
  const preferences = {
    "marionette.port": port,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.http_port": await freePort(),
    "network.proxy.ssl_port": await freePort(),
  };
  const lines = Object.entries(preferences).map(
    (it) => `user_pref(${JSON.stringify(it).slice(1, -1)});`,
  );
  writeFileSync(join(profile, "user.js"), lines.join("\n"));
  const options = ["--headless", "--marionette", "--profile", profile];
  const browser = spawn(onPath("firefox-esr", "firefox"), options, { stdio: "ignore" });
  const socket = await onceUp(async () => {
    const it = connect(port, "127.0.0.1");
    await once(it, "data");
    return it.pause();
  });
  /** A message is its length, a colon and its JSON. @type {(command: string, body?: object) => Promise<unknown>} */
  const ask = async (command, body = {}) => {
    const message = JSON.stringify([0, 0, `WebDriver:${command}`, body]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    let answer = Buffer.alloc(0);
    for await (const chunk of socket.iterator({ destroyOnReturn: false })) {
      answer = Buffer.concat([answer, chunk]);
      if (answer.length > answer.indexOf(":") + Number.parseInt(answer.toString(), 10)) break;
    }
    const [, , error, result] = JSON.parse(answer.subarray(answer.indexOf(":") + 1).toString());
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  };
  await ask("NewSession");
  const close = async () => {
    socket.destroy();
    if (browser.kill()) await once(browser, "exit");
    rmSync(profile, { recursive: true, maxRetries: 9 });
  };
  return { ask, close };
}

/** @returns {Promise<Driver>} */
export async function startWebKit() {
  const options = ["-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"];
  const screen = spawn(onPath("Xvfb"), options, { stdio: ["ignore", "pipe", "ignore"] });
  const [[display], port] = await Promise.all([
    once(createInterface(screen.stdout), "line"),
    freePort(),
  ]);
  const env = { ...process.env, DISPLAY: `:${display}`, NO_AT_BRIDGE: "1" };
  const driver = spawn(onPath("WebKitWebDriver"), [`--port=${port}`], { env, stdio: "ignore" });
  /** @type {(path: string, body?: object, method?: string) => Promise<Record<string, string>>} */
  const request = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  };
  await onceUp(() => request("status"));
  const session = `session/${(await request("session", { capabilities: {} })).sessionId}`;
  return {
    ask: (command, body) => request(`${session}/${PATHS[command]}`, body),
    close: () =>
      request(session, undefined, "DELETE").finally(() => driver.kill() && screen.kill()),
  };
}
