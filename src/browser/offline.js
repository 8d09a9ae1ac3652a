// The service worker. It keeps every file of one publishing, so that old and new are never mixed.

const keeper = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// A host may have other sites in other folders.
const prefix = `goblinpress ${keeper.registration.scope} `;
// `publish` fills this in, and a change to it is how a browser learns of a new site.
const cacheName = `${prefix}{stamp}`;

async function keepAll() {
  const afresh = (/** @type {string} */ path) => new Request(path, { cache: "no-cache" });
  const index = "engine/files.json";
  const paths = await (await fetch(afresh(index))).json();
  await (await caches.open(cacheName)).addAll([index, ...paths].map(afresh));
}

async function takeOver() {
  for (const other of await caches.keys())
    if (other.startsWith(prefix) && other !== cacheName) await caches.delete(other);
  await keeper.clients.claim();
}

/** @param {Request} request */
async function answerTo(request) {
  const address = new URL(request.url);
  if (address.pathname.endsWith("/")) address.pathname += "index.html";
  const kept = await caches.match(address, { cacheName, ignoreSearch: true, ignoreVary: true });
  if (!kept) return fetch(request);
  // Some hosts send index.html on to its folder, and a page cannot be opened from such an answer.
  return kept.redirected ? new Response(kept.body, kept) : kept;
}

// An open page has loaded all its scripts, so a newer site need not wait for it to close.
keeper.addEventListener("install", (event) =>
  event.waitUntil(keepAll().then(() => keeper.skipWaiting())),
);
keeper.addEventListener("activate", (event) => event.waitUntil(takeOver()));
keeper.addEventListener("fetch", (event) => event.respondWith(answerTo(event.request)));
