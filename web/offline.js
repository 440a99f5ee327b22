// The service worker: keeps one whole version of the app, so that it works
// offline. The build fills in the version and the files.
const offline = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const PREFIX = `parlour ${offline.registration.scope} `;
const CACHE = `${PREFIX}@VERSION@`;
const FILES = ["./", ..."@FILES@".split(" ")];

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function dropOldVersions() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await offline.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const cache = await caches.open(CACHE);
  return (await cache.match(request, { ignoreSearch: true })) ?? fetch(request);
}

// A new version waits for the old one's tabs to close, so no page mixes the two.
offline.addEventListener("install", (event) => event.waitUntil(keepFiles()));
offline.addEventListener("activate", (event) => event.waitUntil(dropOldVersions()));
offline.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
