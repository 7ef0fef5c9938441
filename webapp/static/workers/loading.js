// Downloads the engine's files, and reports the progress. site/build.py adds `sizes`.

/**
 * Returns the bytes of one of the engine's zip files.
 * @param {string} name
 */
export async function fetchBundle(name) {
  const response = await fetch(`${name}.zip`);
  if (!response.ok) throw new Error(name);
  return response.arrayBuffer();
}

/** @type {Promise<ArrayBuffer> | null} */
let restBundle = null;

/**
 * Returns the bundle with the rest of the engine, which a game can begin without. It is fetched once, or again after a
 * failure.
 */
export function fetchRestBundle() {
  restBundle ??= fetchBundle("rest").catch((error) => {
    restBundle = null;
    throw error;
  });
  return restBundle;
}

/**
 * Wraps `fetch` to report the progress of each part of the engine, since Pyodide fetches its own files and reports
 * none.
 * @param {(part: string, progress: number) => void} onProgress It is called at each hundredth, from 0 to 1.
 */
export function watchDownloads(onProgress) {
  /** @type {Record<string, number>} */
  const received = {};
  /** @type {(bytes: Record<string, number>, names: string[]) => number} */
  const sum = (bytes, names) => names.reduce((total, name) => total + (bytes[name] ?? 0), 0);

  /** @type {(part: string, name: string, response: Response) => Promise<void>} */
  async function trackDownload(part, name, response) {
    const [reader, names] = [response.body?.getReader(), Object.keys(sizes[part])];
    const progress = () => Math.min(1, Math.floor((100 * sum(received, names)) / sum(sizes[part], names)) / 100);
    received[name] = 0;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      const before = progress();
      received[name] += chunk.value.length;
      if (progress() > before) onProgress(part, progress());
    }
  }

  const originalFetch = fetch;
  self.fetch = async (address, options) => {
    const response = await originalFetch(address, options);
    const name = String(address).split("/").pop() ?? "";
    const part = Object.keys(sizes).find((part) => name in sizes[part]);
    if (part && response.ok) trackDownload(part, name, response.clone()).catch(() => {});
    return response;
  };
}

/**
 * Rejects if Pyodide's WebAssembly fails to load, and never resolves. Left alone, Pyodide waits for ever, without a
 * word, if that file is missing or is sent as another type.
 */
export const wasmFailure = new Promise((_resolve, reject) => {
  const instantiateStreaming = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    try {
      const response = await source;
      if (response.headers.get("Content-Type") === "application/wasm")
        return await instantiateStreaming(response, imports);
      return await WebAssembly.instantiate(await response.arrayBuffer(), imports);
    } catch (error) {
      reject(error);
      throw error;
    }
  };
});
