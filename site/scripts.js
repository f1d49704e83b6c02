// The addresses of workers. The page's policy takes no other text for a script.

const own = {
  createScriptURL: (/** @type {string} */ name) => new URL(name, import.meta.url).href,
};
const policy = Reflect.get(globalThis, "trustedTypes")?.createPolicy("workers", own) ?? own;

/** @type {(name: "./worker.js" | "./thinker.js" | "../sw.js") => string} */
export const script = (name) => policy.createScriptURL(name);
