// A worker that runs searches, one after another. Its first message is the compiled program.

import init, { Thinker } from "./app.js";
import { watch } from "./signal.js";

/** @type {Promise<Thinker>} */
let thinker;

/** @param {{ticket: number, search: string, signal: string}} job */
async function run({ ticket, search, signal }) {
  const ready = await thinker;
  watch(signal);
  const answer = ready.run(search, { tell: (news) => postMessage([ticket, news, false]) });
  postMessage([ticket, answer, true]);
}

self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    thinker = init({ module_or_path: data }).then(() => new Thinker());
  } else {
    run(data).catch(reportError);
  }
};
