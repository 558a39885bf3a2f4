// Keeps the whole site offline. Every file's name holds its hash, so two builds cannot mix and
// an update fetches only what changed. The build puts `const FILES = {path: SHA-256}` above this.

const SCOPE = self.registration.scope;
const CACHE = `yote-wali:${SCOPE}`;
// The page and the manifest have fixed names, so their cache keys add the hash.
const cacheKey = (path) =>
  new URL(path.startsWith("assets/") ? path : `${path}?build=${FILES[path]}`, SCOPE).href;

const SILENCE_LIMIT = 15_000; // milliseconds of silence after which a download is given up

// Resolves to the response if its body has this hash, and to false otherwise.
async function download(path, hash, cache) {
  const stop = new AbortController();
  const startTimer = () => setTimeout(() => stop.abort(), SILENCE_LIMIT);
  let silenceTimer = startTimer();
  try {
    const response = await fetch(path, { cache, signal: stop.signal });
    const reader = response.clone().body.getReader();
    const parts = [];
    for (let part; !(part = await reader.read()).done; silenceTimer = startTimer()) {
      clearTimeout(silenceTimer);
      parts.push(part.value);
    }
    const digest = await crypto.subtle.digest("SHA-256", await new Blob(parts).arrayBuffer());
    return response.ok && btoa(String.fromCharCode(...new Uint8Array(digest))) === hash && response;
  } finally {
    clearTimeout(silenceTimer);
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

async function addToCache(path) {
  // Try the browser's HTTP cache first, since the page has just loaded many of these files.
  const response =
    (await download(path, FILES[path], "force-cache")) || (await download(path, FILES[path], "reload"));
  if (response) await store(cacheKey(path), response);
}

async function missingPaths() {
  const kept = (await (await caches.open(CACHE)).keys()).map((request) => request.url);
  return Object.keys(FILES).filter((path) => !kept.includes(cacheKey(path)));
}

const isComplete = async () => !(await missingPaths()).length;

// Fetches what the cache lacks, three files at a time so that none times out on a slow line. A file
// that fails is skipped, and the page asks again later. Resolves to whether the copy is complete.
async function fetchMissing() {
  const queue = await missingPaths();
  const workThroughQueue = async () => {
    while (queue.length) await addToCache(queue.shift()).catch(() => {});
  };
  await Promise.all([workThroughQueue(), workThroughQueue(), workThroughQueue()]);
  return isComplete();
}

// Requests that overlap share one run of fetchMissing().
let filling = null;
const fill = () => (filling ??= fetchMissing().finally(() => (filling = null)));

// The page sends "accept" to take an update, "fill" to complete the copy, or "check" to ask about it.
async function answer({ data, ports }) {
  if (data === "accept") return self.skipWaiting();
  const complete = await (data === "fill" ? fill() : isComplete()).catch(() => false);
  ports[0]?.postMessage(complete);
}

async function install(event) {
  // A browser that has static routes takes assets from the cache without waking this worker.
  const condition = { urlPattern: `${SCOPE}assets/*` };
  await event.addRoutes?.({ condition, source: { cacheName: CACHE } }).catch(() => {});
  await removeOldVaryHeaders();
  if (!(await fill())) throw new Error("the offline copy is not complete yet");
}

async function activate() {
  await self.clients.claim();
  // Another tab may still be running the last build, and need its files.
  if ((await self.clients.matchAll()).length > 1 || self.registration.installing) return;
  const cache = await caches.open(CACHE);
  const wanted = Object.keys(FILES).map(cacheKey);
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
    event.respondWith(respond(event.request, cacheKey("./")));
  } else if (address.startsWith(`${SCOPE}assets/`)) {
    event.respondWith(respond(event.request, address));
  } else if (address === `${SCOPE}manifest.webmanifest`) {
    event.respondWith(respond(event.request, cacheKey("manifest.webmanifest")));
  }
});
