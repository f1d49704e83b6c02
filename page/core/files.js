// Files that come in by a drop, a paste or a chooser, and text that goes out. No path is ever sent.

import { abilities, urlOf } from "../host.js";
import { send } from "../link.js";
import { tell } from "../shell/notices.js";
import { h, make } from "./dom.js";

/** @param {string} text */
const refuse = (text) => tell([{ kind: "problem", text }]);

/** @param {File[]} files */
async function upload(files) {
  const head = `${JSON.stringify(files.map((it) => [it.name.slice(-200), it.size]))}\n`;
  const [first, other] = files;
  const subject = other ? `these ${files.length} files` : `"${first?.name}"`;
  if (new Blob([head, ...files]).size > abilities.uploadMb << 20) {
    return refuse(
      `${subject} ${other ? "are" : "is"} too large: the limit is ${abilities.uploadMb} MB`,
    );
  }
  try {
    // They are read now, since a folder can be dropped too, and would break the socket.
    send(new Blob([head, ...(await Promise.all(files.map((it) => it.arrayBuffer())))]));
  } catch {
    refuse(`${subject} can't be read. Open the files of a folder, and not the folder itself`);
  }
}

/** @param {DataTransfer | null} data */
function receive(data) {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain")];
  if (files.length) upload(files);
  else if (text?.trim()) upload([new File([text], "The pasted text")]);
}

export function chooseFiles() {
  const input = /** @type {HTMLInputElement} */ (
    make(h("input", { type: "file", multiple: true }))
  );
  input.onchange = () => input.files?.length && upload([...input.files]);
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

/** It must be called during a click, or WebKit refuses. @param {string} text */
export async function copy(text, done = "Copied.") {
  const written = navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  if (await (written ?? copySelection(text))) tell([{ kind: "note", text: done }]);
  else refuse("this browser won't copy it, so select the text and copy that");
}

/** Browsers keep their newer clipboard from a page that is reached over the network.
 * @param {string} text */
function copySelection(text) {
  const [focused, holder] = [document.activeElement, make(h("pre.unseen", {}, text))];
  document.body.append(holder);
  getSelection()?.selectAllChildren(holder);
  const isDone = document.execCommand("copy");
  holder.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return isDone;
}

/** Passes on a link to an address, by the device's own means if it has any. It must be called during
 * a click. @type {(title: string, address: string) => void} */
export function share(title, address) {
  const url = linkOf(address);
  const instead = () => copy(url, "The link is copied.");
  if (!navigator.share) instead();
  else
    navigator
      .share({ title, url })
      .catch((it) => (it.name === "AbortError" ? undefined : instead()));
}

/** @param {string} address */
export const linkOf = (address) => new URL(urlOf(address), location.href).href;

/** Downloads what the app has sent. @param {Blob} file */
export async function saveFile(file) {
  const [name = ""] = (await file.slice(0, 200).text()).split("\n");
  download(name, file.slice(name.length + 1));
}

/** @type {(name: string, contents: string | Blob) => void} */
export function download(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  /** @type {HTMLElement} */ (make(h("a", { href, download: name }))).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
  tell([{ kind: "note", text: `The file ${name} is in your downloads.` }]);
}
