// Keeps the whole site offline. Every file's name holds its hash, so two builds cannot mix and
// an update fetches only what changed. The build fills in FILES: a path and a SHA-256 for each.
const FILES = {};

const SCOPE = self.registration.scope;
const CACHE = `yote-wali:${SCOPE}`;
// The page and the manifest have fixed names, so each build keeps its own under another key.
const keyOf = (path) =>
  new URL(path.startsWith("assets/") ? path : `${path}?build=${FILES[path]}`, SCOPE).href;

async function isWhole(response, hash) {
  if (!response.ok) return false;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === hash;
}

async function keep(cache, path, hash) {
  if (await cache.match(keyOf(path))) return;
  // What the page has just loaded comes from the browser's own cache, unless that is stale.
  for (const mode of ["force-cache", "reload"]) {
    const response = await fetch(path, { cache: mode });
    if (await isWhole(response, hash)) return cache.put(keyOf(path), response);
  }
  throw new Error(`${path} is not of this build`);
}

async function install(event) {
  // Where it can, the browser takes assets from the cache without waking this worker.
  const condition = { urlPattern: `${SCOPE}assets/*` };
  await event.addRoutes?.({ condition, source: { cacheName: CACHE } }).catch(() => {});
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(FILES).map(([path, hash]) => keep(cache, path, hash)));
}

async function activate() {
  await self.clients.claim();
  // Another tab may still be running the last build, and need its files.
  if ((await self.clients.matchAll()).length > 1 || self.registration.installing) return;
  const cache = await caches.open(CACHE);
  const wanted = Object.keys(FILES).map(keyOf);
  for (const request of await cache.keys()) {
    if (!wanted.includes(request.url)) await cache.delete(request);
  }
}

async function respond(request, key) {
  return (await caches.match(key, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.data === "accept" && self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === SCOPE || address === `${SCOPE}index.html`) {
    event.respondWith(respond(event.request, keyOf("./")));
  } else if (address.startsWith(`${SCOPE}assets/`)) {
    event.respondWith(respond(event.request, address));
  } else if (address === `${SCOPE}manifest.webmanifest`) {
    event.respondWith(respond(event.request, keyOf("manifest.webmanifest")));
  }
});
