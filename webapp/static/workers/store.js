// The save files in IndexedDB, by name, beside a stamp that changes with every write. docs/programmers/site.md gives the format.

const STORES = ["saves", "marks"];
/** @type {Promise<IDBDatabase> | null} */
let connection = null;

function database() {
  connection ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("maurice", 1);
    request.onupgradeneeded = () => {
      for (const name of STORES) request.result.createObjectStore(name);
    };
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
  });
  return connection;
}

/** @param {unknown} error */
export const isFull = (error) => error instanceof DOMException && error.name === "QuotaExceededError";

/**
 * An iPhone drops the connection of a page in the background, so a failure is tried again on a new one.
 * @type {typeof attempt}
 */
const transact = (mode, work) =>
  attempt(mode, work).catch((error) => (isFull(error) ? Promise.reject(error) : attempt(mode, work)));

/**
 * Resolves once the transaction is stored.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(saves: IDBObjectStore, marks: IDBObjectStore) => () => T} work It returns what reads the result.
 * @returns {Promise<T>}
 */
async function attempt(mode, work) {
  let transaction;
  try {
    transaction = (await database()).transaction(STORES, mode);
    const result = work(transaction.objectStore("saves"), transaction.objectStore("marks"));
    await ended(transaction);
    return result();
  } catch (error) {
    abort(transaction);
    transaction?.db.close();
    connection = null;
    throw error;
  }
}

/** @param {IDBTransaction} transaction One that we aborted ourselves has no error, and has not failed. */
function ended(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = (event) => (transaction.error ? reject(transaction.error) : resolve(event));
  });
}

/** @param {IDBTransaction | undefined} transaction */
function abort(transaction) {
  try {
    transaction?.abort();
  } catch {
    // It had ended.
  }
}

/** @returns {Promise<{files: Record<string, string>, stamp: string, index: string}>} */
export function everything() {
  return transact("readonly", (saves, marks) => {
    const [names, texts, stamp, index] = [saves.getAllKeys(), saves.getAll(), marks.get("stamp"), marks.get("index")];
    return () => ({
      files: Object.fromEntries(names.result.map((name, at) => [name, texts.result[at]])),
      stamp: stamp.result ?? "",
      index: String(index.result ?? ""),
    });
  });
}

/** @param {string} index The history's. It is only a cache, so any tab's will do. */
export function keepIndex(index) {
  return transact("readwrite", (_saves, marks) => {
    marks.put(index, "index");
    return () => null;
  });
}

/**
 * Writes only if the stamp is still the one expected.
 * @param {Record<string, string>} files
 * @param {string | null} expected
 * @returns {Promise<string | null>} The stamp now; or null if it was another, and nothing was written.
 */
export function commit(files, expected) {
  const entries = Object.entries(files);
  const next = entries.length ? crypto.getRandomValues(new Uint32Array(2)).join("-") : expected;
  return transact(entries.length ? "readwrite" : "readonly", (saves, marks) => {
    const found = marks.get("stamp");
    // A first attempt may have been stored, though it was said to fail.
    const isExpected = () => [expected, next].includes(found.result ?? "");
    found.onsuccess = () => isExpected() || abort(marks.transaction);
    for (const [name, text] of entries) saves.put(text, name);
    if (entries.length) marks.put(next, "stamp");
    return () => (isExpected() ? next : null);
  });
}
