// Keeps the whole site offline. Every file's name holds its hash, so two builds cannot mix and
// an update fetches only what changed. The build puts `const FILES = {path: SHA-256}` above this.

const SCOPE = self.registration.scope;
const CACHE = `yote-wali:${SCOPE}`;
// The page and the manifest have fixed names, so each build keeps its own under another key.
const keyOf = (path) =>
  new URL(path.startsWith("assets/") ? path : `${path}?build=${FILES[path]}`, SCOPE).href;

const PATIENCE = 15_000; // milliseconds of silence after which a download is given up

// The response, if it comes whole and has this hash.
async function download(path, hash, cache) {
  const stop = new AbortController();
  const wait = () => setTimeout(() => stop.abort(), PATIENCE);
  let alarm = wait();
  try {
    const response = await fetch(path, { cache, signal: stop.signal });
    const reader = response.clone().body.getReader();
    const parts = [];
    for (let part; !(part = await reader.read()).done; alarm = wait()) {
      clearTimeout(alarm);
      parts.push(part.value);
    }
    const digest = await crypto.subtle.digest("SHA-256", await new Blob(parts).arrayBuffer());
    return response.ok && btoa(String.fromCharCode(...new Uint8Array(digest))) === hash && response;
  } finally {
    clearTimeout(alarm);
  }
}

// Caches a response without its Vary header. The route in install() obeys that header, and would
// miss the file whenever the page's request differs from the one that this worker made.
async function store(key, response) {
  const headers = new Headers(response.headers);
  headers.delete("Vary");
  await (await caches.open(CACHE)).put(key, new Response(response.body, { headers }));
}

// Earlier releases cached each file with its Vary header, and this one reuses those that are unchanged.
async function removeOldVaryHeaders() {
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys()) {
    const response = await cache.match(request);
    if (response?.headers.has("Vary")) await store(request, response);
  }
}

async function keep(path) {
  // What the page has just loaded comes from the browser's own cache, unless that is stale.
  const response =
    (await download(path, FILES[path], "force-cache")) || (await download(path, FILES[path], "reload"));
  if (response) await store(keyOf(path), response);
}

async function missing() {
  const kept = (await (await caches.open(CACHE)).keys()).map((request) => request.url);
  return Object.keys(FILES).filter((path) => !kept.includes(keyOf(path)));
}

const isWhole = async () => !(await missing()).length;

// Fetches what the cache lacks, three files at a time so that none starves on a slow line. A file
// that fails holds up no other, and the page asks again later.
async function fetchMissing() {
  const queue = await missing();
  const lane = async () => {
    while (queue.length) await keep(queue.shift()).catch(() => {});
  };
  await Promise.all([lane(), lane(), lane()]);
  return isWhole();
}

let filling = null;
const fill = () => (filling ??= fetchMissing().finally(() => (filling = null)));

async function answer({ data, ports }) {
  if (data === "accept") return self.skipWaiting();
  const whole = await (data === "fill" ? fill() : isWhole()).catch(() => false);
  ports[0]?.postMessage(whole);
}

async function install(event) {
  // Where it can, the browser takes assets from the cache without waking this worker.
  const condition = { urlPattern: `${SCOPE}assets/*` };
  await event.addRoutes?.({ condition, source: { cacheName: CACHE } }).catch(() => {});
  await removeOldVaryHeaders();
  if (!(await fill())) throw new Error("the offline copy is not whole yet");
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
  const kept = await caches.match(key, { cacheName: CACHE }).catch(() => {});
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(answer(event)));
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
