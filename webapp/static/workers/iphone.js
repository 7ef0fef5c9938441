// Keeps Pyodide from using wasm-gc, with which Python has failed to load on iPhones and iPads.
// docs/programmers/site.md gives the sources.

const WASM_GC_EXPORTS = ["trampoline_call", "JsvError_Check"]; // what Pyodide's two small modules of wasm-gc export

/**
 * Returns the module, or throws a CompileError if it is one of Pyodide's wasm-gc modules.
 * @param {WebAssembly.Module} module
 */
function rejectWasmGc(module) {
  const name = WebAssembly.Module.exports(module).find(({ name }) => WASM_GC_EXPORTS.includes(name))?.name;
  if (!name) return module;
  console.info(`Doing without ${name}.`);
  throw new WebAssembly.CompileError(name);
}

/**
 * Makes Pyodide's wasm-gc modules fail to compile. Pyodide has no option to avoid them, but uses plain JavaScript
 * wherever they do not compile.
 */
export function disableWasmGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(bytes).then(rejectWasmGc);
  WebAssembly.Module = new Proxy(Module, { construct: (_module, [bytes]) => rejectWasmGc(new Module(bytes)) });
}
