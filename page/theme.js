// Light or dark: as the system has it, until the person chooses.

const root = document.documentElement;

export function applyTheme() {
  try {
    root.dataset.theme = localStorage.getItem("theme") ?? "";
  } catch {
    // Without storage, a choice lasts as long as the page.
  }
}

export function switchTheme() {
  const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const next = (root.dataset.theme || usual) === "dark" ? "light" : "dark";
  root.dataset.theme = next === usual ? "" : next;
  localStorage.setItem("theme", root.dataset.theme);
}
