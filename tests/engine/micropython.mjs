// Runs one generator of portable.py on the page's MicroPython, and prints what it yields.
import { readdirSync, readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [loader, call, ...folders] = process.argv.slice(2);
const python = await (await import(pathToFileURL(loader))).loadMicroPython();

function copy(from, to) {
  python.FS.mkdirTree(to);
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [`${from}/${entry.name}`, `${to}/${entry.name}`];
    if (entry.isFile()) python.FS.writeFile(target, readFileSync(source));
    else if (entry.name !== "__pycache__") copy(source, target);
  }
}
for (const folder of folders) copy(folder, folder.replace(/.*[\\/]/, "/"));
python.FS.writeFile("/web/data/kernel.js", readFileSync(0));

python.runPython(`
import json
from engine import portable
steps = portable.${call}
def step():
    for found in steps:
        return json.dumps(found)
`);
const step = python.globals.get("step");
for (let line; (line = step()) !== null; ) if (line !== "null") console.log(line);
