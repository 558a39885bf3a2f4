// Loads PyScript. The page uses nothing of its Python package, so the script runs straight on the
// interpreter: unpacking and compiling that package first would slow every visit.
import { hooks } from "core.js";

hooks.main.onReady.add((wrap) => {
  wrap.runAsync = async (code) => wrap.interpreter.runPython(code);
});
