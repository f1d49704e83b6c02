// What scripts/build-site has written.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

export const FOLDER = process.env.SITE ?? "target/site";

const names = readdirSync(FOLDER, { recursive: true, encoding: "utf8" });
/** @type {Map<string, Buffer | string>} */
export const FILES = new Map(
  names
    .filter((it) => statSync(join(FOLDER, it)).isFile())
    .map((it) => [it, readFileSync(join(FOLDER, it))]),
);
export const VERSION = names.find((it) => it.startsWith("v-")) ?? "";
