// Files that are dropped, pasted or chosen. Only their contents go to the server, never a path.

import { h, make } from "./dom.js";
import { send } from "./link.js";
import { tell } from "./notices.js";

/** The server's limit, less room for the name. */
const LIMIT_MB = 8;
const LARGEST = (LIMIT_MB << 20) - 1024;

/** @type {(name: string, contents: Blob) => Promise<void>} */
async function upload(name, contents) {
  const refuse = (/** @type {string} */ why) =>
    tell([{ kind: "problem", text: `"${name}" ${why}` }]);
  if (contents.size > LARGEST) return refuse(`is too large: the limit is ${LIMIT_MB} MB`);
  // A folder can be dropped too, and would break the socket.
  const bytes = await contents.arrayBuffer().catch(() => refuse("can't be read as a file"));
  if (bytes) send(new Blob([name.replaceAll("\n", " ").slice(-200), "\n", bytes]));
}

/** @param {DataTransfer | null} data */
function receive(data) {
  const [file, other] = data?.files ?? [];
  const text = data?.getData("text/plain");
  if (other) tell([{ kind: "problem", text: "open one file at a time" }]);
  else if (file) upload(file.name, file);
  else if (text?.trim()) upload("the pasted text", new Blob([text]));
}

export function chooseFile() {
  const input = /** @type {HTMLInputElement} */ (make(h("input", { type: "file" })));
  input.onchange = () => input.files?.[0] && upload(input.files[0].name, input.files[0]);
  input.click();
}

/** @param {() => boolean} isAllowed */
export function acceptFiles(isAllowed) {
  const isOurs = (/** @type {Event} */ { target }) =>
    isAllowed() && !(target instanceof Element && target.matches("textarea, input"));
  const glow = (/** @type {boolean} */ isOn) => document.body.classList.toggle("dropping", isOn);
  addEventListener("paste", (event) => isOurs(event) && receive(event.clipboardData));
  addEventListener("dragover", (event) => glow(isOurs(event)) && event.preventDefault());
  addEventListener("dragleave", () => glow(false));
  addEventListener("drop", (event) => {
    glow(false);
    if (!isOurs(event)) return;
    event.preventDefault();
    receive(event.dataTransfer);
  });
}
