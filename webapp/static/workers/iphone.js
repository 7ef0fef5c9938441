// On iPhones and iPads, wasm-gc has kept Python from loading. docs/programmers/site.md gives the sources.

const WITH_GC = ["trampoline_call", "JsvError_Check"]; // what Pyodide's two small modules of wasm-gc export

/** @param {WebAssembly.Module} module */
function unlessWithGc(module) {
  const name = WebAssembly.Module.exports(module).find(({ name }) => WITH_GC.includes(name))?.name;
  if (!name) return module;
  console.info(`Doing without ${name}.`);
  throw new WebAssembly.CompileError(name);
}

/** Pyodide has no option for it, but uses plain JavaScript wherever these modules do not compile. */
export function doWithoutWasmGc() {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = (bytes) => compile(bytes).then(unlessWithGc);
  WebAssembly.Module = new Proxy(Module, { construct: (_module, [bytes]) => unlessWithGc(new Module(bytes)) });
}
