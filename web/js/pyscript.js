// Loads PyScript. The page uses nothing of its Python package, so an empty module stands in for
// it: compiling the real one would take a fifth of a return visit.
import { hooks } from "core.js";

hooks.main.onReady.add(({ interpreter }) => interpreter.registerJsModule("pyscript", {}));
