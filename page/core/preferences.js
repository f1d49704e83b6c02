// What this browser remembers: light or dark, and whether there is sound.

import { change } from "./drawing.js";

const system = matchMedia("(prefers-color-scheme: dark)");

/** An empty theme follows the system. */
export const preferences = { theme: recall("theme"), sound: recall("sound") };

/** @param {string} name */
function recall(name) {
  try {
    return localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/** @type {(name: keyof typeof preferences, value: string) => void} */
function prefer(name, value) {
  change(preferences, { [name]: value });
  try {
    localStorage.setItem(name, value);
  } catch {
    // Then it lasts as long as the page.
  }
}

const usualTheme = () => (system.matches ? "dark" : "light");
export const theme = () => preferences.theme || usualTheme();
export const hasSound = () => preferences.sound !== "off";
export const switchSound = () => prefer("sound", hasSound() ? "off" : "");

export function switchTheme() {
  const next = theme() === "dark" ? "light" : "dark";
  prefer("theme", next === usualTheme() ? "" : next);
  applyTheme();
}

function applyTheme() {
  document.documentElement.dataset.theme = theme();
}

applyTheme();
system.addEventListener("change", applyTheme);
