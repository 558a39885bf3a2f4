// Holds MicroPython interpreters for pytest, each in a realm of its own, as a browser's pages are.
// A line of input is a verb, an interpreter's number and a text. Output is read the same way.
import { readFileSync, readSync, writeSync } from "node:fs";
import vm from "node:vm";

const folder = process.argv[2];
const file = (name) => readFileSync(`${folder}/${name}`);
const text = (name) => file(name).toString();
const wasm = await WebAssembly.compile(file("micropython.wasm"));
// A realm runs scripts, not modules.
const loader = new vm.Script(
  text("micropython.mjs")
    .replaceAll("import.meta.url", '"https://example.org/"')
    .replace(/\bexport (default \w+;?|\{.*?\};?)?/g, ""),
);
const PYSTACK = 2048 + 400; // words: the page's own, and what the frames of wire.py take
const interpreters = new Map();

let unread = Buffer.alloc(0);
const chunk = Buffer.alloc(1 << 16);
function read() {
  const parts = [unread];
  while (!parts.at(-1).includes(10)) {
    const size = readSync(0, chunk);
    if (!size) process.exit();
    parts.push(Buffer.from(chunk.subarray(0, size)));
  }
  const all = Buffer.concat(parts);
  unread = all.subarray(all.indexOf(10) + 1);
  return /^(\S+) (\S+) (.*)$/s.exec(all.toString("utf8", 0, all.indexOf(10))).slice(1);
}

function write(...words) {
  const line = Buffer.from(words.join(" ") + "\n");
  for (let sent = 0; sent < line.length; ) sent += writeSync(1, line, sent);
}

function answer(number, request) {
  try {
    write("reply", number, interpreters.get(number)(request));
  } catch (error) {
    write("reply", number, JSON.stringify([["tuple", "failed", String(error)]]));
  }
}

// Python calls this, and pytest may call Python again before it replies.
function exchange(number, request) {
  write("request", number, request);
  for (;;) {
    const [verb, other, body] = read();
    if (verb === "reply") return body;
    answer(other, body);
  }
}

async function start(number) {
  const given = { console, crypto, performance, TextDecoder, TextEncoder, URL, URLSearchParams };
  const realm = vm.createContext(vm.constants.DONT_CONTEXTIFY); // an ordinary global is far quicker
  Object.assign(realm, given, { file, text, wasm, window: {}, fetch: async () => {} });
  realm.exchange = (request) => exchange(number, request);
  vm.runInContext(
    `WebAssembly.instantiateStreaming = async (_, imports) =>
       ({ module: wasm, instance: new WebAssembly.Instance(wasm, imports) })`,
    realm,
  );
  loader.runInContext(realm);
  const python = await realm.loadMicroPython({ stdout: console.error, pystack: PYSTACK });
  for (const name of ["wire.mpy", "inside.mpy"]) python.FS.writeFile("/" + name, file(name));
  python.runPython(text("start.py"));
  python.runPython('import js, sys\nsys.path.append("/")');
  python.runPython('install("rules.pack", js.file("rules.pack"))\nfrom inside import answer');
  interpreters.set(number, python.globals.get("answer"));
}

for (;;) {
  const [verb, number, body] = read();
  if (verb === "request") answer(number, body);
  else if (verb === "stop") interpreters.delete(number);
  else {
    await start(number);
    await new Promise(setImmediate); // lets the stopped ones be freed
    write("reply", number, "");
  }
}
