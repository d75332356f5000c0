// Keeps the page's own files, so that it opens with no connection. The daemon writes `KEPT` above this line.

async function keep() {
  const cache = await caches.open(KEPT.edition);
  await cache.addAll(KEPT.addresses);
  await skipWaiting();
}

async function dropOlder() {
  for (const edition of await caches.keys()) if (edition !== KEPT.edition) await caches.delete(edition);
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(dropOlder()));

// What is kept comes first: away from home a request does not fail, it hangs.
addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !KEPT.addresses.includes(pathname)) return;
  event.respondWith(caches.match(pathname, { cacheName: KEPT.edition }).then((kept) => kept ?? fetch(event.request)));
});
