// The service worker, which keeps one whole version of the site. The build puts `SITE` before this.

const keeper = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = keeper.registration;

/** If any file is missing or differs, nothing is kept, and the browser tries again later. */
async function install() {
  const files = Object.entries(SITE.files).map(
    ([name, integrity]) => new Request(name, { integrity }),
  );
  await (await caches.open(scope + SITE.version)).addAll(files);
}

/** The version before stays too, since a page may still be running it. */
async function activate() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(`${scope}v-`) && name !== scope + SITE.version,
  );
  const sizes = await Promise.all(
    others.map(async (it) => (await (await caches.open(it)).keys()).length),
  );
  const last = others.findLast((_, index) => sizes[index]);
  await Promise.all(others.filter((it) => it !== last).map((it) => caches.delete(it)));
  await keeper.clients.claim();
}

/** Another tab may be in the middle of a game, and couldn't read what a new version stores. */
async function takeOver() {
  const windows = await keeper.clients.matchAll({ includeUncontrolled: true });
  if (windows.filter((it) => isPage(it.url)).length <= 1) await keeper.skipWaiting();
}

/** @param {string} url */
const isPage = (url) => [scope, `${scope}index.html`].includes(url.replace(/[?#].*/, ""));

keeper.oninstall = (event) => event.waitUntil(install());
keeper.onactivate = (event) => event.waitUntil(activate());
keeper.onmessage = (event) => event.waitUntil(takeOver());
keeper.onfetch = (event) => {
  const { request } = event;
  if (request.mode === "navigate" && isPage(request.url)) {
    const headers = { "content-type": "text/html; charset=utf-8" };
    event.respondWith(new Response(SITE.page, { headers }));
  } else if (request.url.startsWith(`${scope}v-`)) {
    event.respondWith(
      caches.match(request, { ignoreVary: true }).then((it) => it ?? fetch(request)),
    );
  }
};
