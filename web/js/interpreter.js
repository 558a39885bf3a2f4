// In the one-file game, PyScript loads this as its interpreter: MicroPython, told where its code is.
import { loadMicroPython as load } from "micropython.mjs";

export const loadMicroPython = (options) => load({ ...options, url: bridge.url("micropython.wasm") });
