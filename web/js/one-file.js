// The computer player's worker in yote.html. file:// allows neither PyScript's worker nor a module
// worker, so a classic worker loads a second interpreter and runs `script` (web/start.py). It offers
// the same `install` and `answer` as PyScript's worker, but only one call may be in progress.
bridge.classicWorker = async (script, watch) => {
  const run = async ({ loader, wasm, script }) => {
    const python = await (await import(loader)).loadMicroPython({ url: wasm });
    python.runPython(await (await fetch(script)).text());
    onmessage = ({ data: [name, ...values] }) => postMessage(python.globals.get(name)(...values));
    postMessage("");
  };
  const code = `onmessage = (event) => (${run})(event.data).catch((error) => setTimeout(() => { throw error; }))`;
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  const call = (message) =>
    new Promise((done) => {
      worker.onmessage = (event) => done(event.data);
      worker.postMessage(message);
    });
  watch(worker);
  const { imports } = JSON.parse(document.querySelector("[type=importmap]").textContent);
  await call({ loader: imports["micropython.mjs"], wasm: bridge.url("micropython.wasm"), script });
  return { install: (...values) => call(["install", ...values]), answer: (text) => call(["answer", text]) };
};
