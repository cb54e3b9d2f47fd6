/* global self, caches, fetch */
// Part of the service worker. An update that is accepted in one tab replaces the cache of all tabs,
// so the version before it is kept for those that are still playing it.

const PREVIOUS = `dicebowl-previous-${self.registration.scope}`;
const ASSETS = `${self.registration.scope}assets/`;

async function keepPrevious() {
  await caches.delete(PREVIOUS);
  if (!self.registration.active) return;
  const present = await caches.open(`workbox-precache-v2-${self.registration.scope}`);
  const previous = await caches.open(PREVIOUS);
  for (const request of await present.keys()) {
    if (request.url.startsWith(ASSETS)) await previous.put(request, await present.match(request));
  }
}

// A full disk must not stop the update.
self.addEventListener('install', (event) => event.waitUntil(keepPrevious().catch(() => undefined)));

// A page that meets another version in a room has a button that applies the update. The pages of the
// first releases can only reload, so a worker that replaces theirs does not wait to be asked.
const ASKS = `dicebowl-asks-to-update-${self.registration.scope}`;

self.addEventListener('install', (event) =>
  event.waitUntil(caches.has(ASKS).then((asks) => asks || void self.skipWaiting())),
);
self.addEventListener('activate', (event) => event.waitUntil(caches.open(ASKS)));

// An asset's name holds its hash, so a copy in any cache is the right one.
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (!request.url.startsWith(ASSETS)) return;
  const kept = caches.match(request, { ignoreVary: true });
  event.respondWith(kept.then((response) => response ?? fetch(request)));
});
