// In yote.html, PyScript loads this as its interpreter. It is MicroPython's loader, given the wasm's data: URL.
import { loadMicroPython as load } from "micropython.mjs";

export const loadMicroPython = (options) => load({ ...options, url: bridge.url("micropython.wasm") });
