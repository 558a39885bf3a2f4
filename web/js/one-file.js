// In the one-file game, file:// allows neither PyScript's worker nor a module worker. A classic
// one loads a second interpreter and runs the same script.
bridge.classicWorker = (script) => {
  const run = async ({ loader, wasm, script }) => {
    const source = (await (await fetch(loader)).text())
      .replaceAll("import.meta.url", '"file:///"')
      .replace(/export default \w+;?|export (?=async function)/g, "");
    const load = new Function(`${source}; return loadMicroPython;`)();
    (await load({ url: wasm })).runPython(await (await fetch(script)).text());
  };
  const code = `onmessage = (event) => (${run})(event.data)`;
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  const { imports } = JSON.parse(document.querySelector("[type=importmap]").textContent);
  worker.postMessage({ loader: imports["micropython.mjs"], wasm: bridge.url("micropython.wasm"), script });
  return worker;
};
