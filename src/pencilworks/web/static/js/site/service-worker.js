// Keeps one whole release for use offline. The build puts `RELEASE` in front of this script.
// Saved work is in the page's own storage, which nothing here touches.

/* global RELEASE */
/** @type {any} */
const worker = self;
/** @type {{ id: string, files: Record<string, string> }} */
// @ts-expect-error: see above.
const { id, files } = RELEASE;
const { scope } = worker.registration;
// Other sites may share this origin.
const PREFIX = `pencilworks ${scope} `;

/**
 * Only what has changed is fetched, since a daily site has a new release every day. A file that
 * fails its hash, as on a host halfway through an upload, puts the release off.
 */
async function store() {
  const cache = await caches.open(PREFIX + id);
  const each = Object.entries(files).map(async ([name, hash]) => {
    // Some hosts add to a page's HTML, and some redirect `index.html` to its folder.
    const [url, integrity] = name === "index.html" ? [scope, ""] : [scope + name, hash];
    const held = await caches.match(url);
    if (held && (await hashOf(held.clone())) === hash) await cache.put(url, held);
    else await cache.add(new Request(url, { integrity, cache: "no-cache" }));
  });
  await Promise.all(each);
}

/** @param {Response} response */
async function hashOf(response) {
  const sum = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(sum)))}`;
}

async function takeOver() {
  for (const name of await caches.keys())
    if (name.startsWith(PREFIX) && name !== PREFIX + id) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {Request} request */
async function kept(request) {
  const url = request.url.replace(/[?#].*/, "").replace(`${scope}index.html`, scope);
  return (await caches.match(url, { cacheName: PREFIX + id })) ?? fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(store());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(takeOver());
worker.onmessage = () => worker.skipWaiting();
worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  const isKept = request.method === "GET" && request.cache !== "no-store";
  if (isKept && request.url.startsWith(scope)) event.respondWith(kept(request));
};
