// Fetching the engine's files, and how far that has come. site/build.py adds `sizes`.

/** @param {string} name */
export async function bundle(name) {
  const response = await fetch(`${name}.zip`);
  if (!response.ok) throw new Error(name);
  return response.arrayBuffer();
}

/** @type {Promise<ArrayBuffer> | null} */
let theRest = null;

/** It is fetched once, or again after a failure. */
export function fetchTheRest() {
  theRest ??= bundle("rest").catch((error) => {
    theRest = null;
    throw error;
  });
  return theRest;
}

/**
 * Pyodide fetches its own files, and tells nobody of its progress.
 * @param {(part: string, progress: number) => void} tell It is called at each hundredth, from 0 to 1.
 */
export function watchDownloads(tell) {
  /** @type {Record<string, number>} */
  const received = {};
  /** @type {(bytes: Record<string, number>, names: string[]) => number} */
  const sum = (bytes, names) => names.reduce((total, name) => total + (bytes[name] ?? 0), 0);

  /** @type {(part: string, name: string, response: Response) => Promise<void>} */
  async function count(part, name, response) {
    const [reader, names] = [response.body?.getReader(), Object.keys(sizes[part])];
    const progress = () => Math.min(1, Math.floor((100 * sum(received, names)) / sum(sizes[part], names)) / 100);
    received[name] = 0;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      const before = progress();
      received[name] += chunk.value.length;
      if (progress() > before) tell(part, progress());
    }
  }

  const plainFetch = fetch;
  self.fetch = async (address, options) => {
    const response = await plainFetch(address, options);
    const name = String(address).split("/").pop() ?? "";
    const part = Object.keys(sizes).find((part) => name in sizes[part]);
    if (part && response.ok) count(part, name, response.clone()).catch(() => {});
    return response;
  };
}

/** Pyodide waits for ever, without a word, if its WebAssembly is missing or is sent as another type. */
export const wasmFailure = new Promise((_never, reject) => {
  const stream = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      const response = await source;
      if (response.headers.get("Content-Type") === "application/wasm") return await stream(response, imports);
      return await WebAssembly.instantiate(await response.arrayBuffer(), imports);
    } catch (error) {
      reject(error);
      throw error;
    }
  };
});
