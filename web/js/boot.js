// What Python cannot do: run before it has loaded, and catch JavaScript's exceptions.
const bridge = (globalThis.bridge = JSON.parse(document.getElementById("site").textContent));

bridge.attempt = (action, ...args) => {
  try {
    return action(...args);
  } catch {
    return false;
  }
};
bridge.storage = (area, method, ...args) => bridge.attempt(() => globalThis[area][method](...args));
bridge.storageKeys = (area, prefix) =>
  bridge.attempt(() => Object.keys(globalThis[area]).filter((key) => key.startsWith(prefix)).join("\n"));
// A long text must not pass through Python in one piece. `from` is a text area or a transfer.
bridge.encode = (from) => new TextEncoder().encode((from.value ?? from.getData("text")).trim());
bridge.lookForUpdate = () => navigator.serviceWorker?.ready.then((it) => it.update()).catch(() => {});
bridge.history = (method, state) =>
  bridge.attempt(() => history[method](state, "", location.href.split("#")[0]));
bridge.classicWorker = null;

bridge.url = (name) => bridge.files[name];
const get = async (name) => {
  const response = await fetch(bridge.url(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
};
bridge.text = async (name) => (await get(name)).text();
bridge.bytes = async (name) => {
  let response = await get(name);
  if (name.endsWith(".pack") && globalThis.DecompressionStream) {
    response = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  }
  return new Uint8Array(await response.arrayBuffer());
};

// The language and the theme are needed before Python, for the first paint.
const settings = bridge.attempt(() => JSON.parse(localStorage["yote-wali:settings"])) || {};
const language = [location.hash.match(/[#&]lang=(\w+)/)?.[1], settings.language, ...navigator.languages, "en"]
  .map((tag) => String(tag).toLowerCase().split("-")[0])
  .find((code) => Object.keys(bridge.languages).includes(code));
const words = bridge.languages[language];
document.documentElement.lang = language;
document.documentElement.dataset.theme = settings.theme ?? "auto";
const parsed = new Promise((done) => document.addEventListener("readystatechange", done));
const say = (text, ...controls) => {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  parsed.then(() => document.getElementById("status").replaceChildren(line, ...controls));
};
say(words.loading);

let started = false;
bridge.fail = () => {
  const retry = Object.assign(document.createElement("button"), { textContent: words.retry });
  retry.onclick = () => location.reload();
  if (!started) say(globalThis.WebAssembly ? words.failed : words.old, retry);
};
addEventListener("error", bridge.fail, true);
addEventListener("unhandledrejection", bridge.fail);
setTimeout(bridge.fail, 45_000);
bridge.firstFiles = Promise.all([
  bridge.bytes("rules.pack"),
  bridge.bytes("page.pack"),
  bridge.text(`${language}.json`),
]);

bridge.started = (offerUpdate) => {
  started = true;
  if (bridge.classicWorker || !navigator.serviceWorker) return;
  const register = async () => {
    const registration = await navigator.serviceWorker.register("sw.js");
    const offer = () => {
      if (!registration.waiting || !registration.active) return;
      offerUpdate(() => {
        navigator.serviceWorker.oncontrollerchange = () => location.reload();
        if (registration.waiting) registration.waiting.postMessage("accept");
        else location.reload();
      });
    };
    const watch = () => registration.installing?.addEventListener("statechange", offer);
    registration.onupdatefound = watch;
    watch();
    offer();
    if (registration.active && navigator.onLine) await registration.update();
  };
  const tryToRegister = () => register().catch(() => {});
  // The first game's own files come first. A dropped connection is tried again.
  setTimeout(tryToRegister, 1200);
  addEventListener("online", tryToRegister);
};
