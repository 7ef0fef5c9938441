// Stores the save files in IndexedDB, by name, beside a stamp that changes with every write.
// docs/programmers/site.md gives the format.

const STORES = ["saves", "marks"];
/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** Returns the connection to the database, opening it if need be. */
function openDatabase() {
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
export const isQuotaError = (error) => error instanceof DOMException && error.name === "QuotaExceededError";

/**
 * Runs a transaction, and tries it again on a new connection if it fails, unless the storage is full. An iPhone drops
 * the connection of a page in the background.
 * @type {typeof transactOnce}
 */
const transact = (mode, work) =>
  transactOnce(mode, work).catch((error) => (isQuotaError(error) ? Promise.reject(error) : transactOnce(mode, work)));

/**
 * Runs a transaction, and resolves to its result once it is stored.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(saves: IDBObjectStore, marks: IDBObjectStore) => () => T} work Returns a function that reads the result.
 * @returns {Promise<T>}
 */
async function transactOnce(mode, work) {
  let transaction;
  try {
    transaction = (await openDatabase()).transaction(STORES, mode);
    const readResult = work(transaction.objectStore("saves"), transaction.objectStore("marks"));
    await waitForTransaction(transaction);
    return readResult();
  } catch (error) {
    abort(transaction);
    transaction?.db.close();
    connection = null;
    throw error;
  }
}

/**
 * Resolves when a transaction ends, or rejects if it fails. One that we aborted ourselves has no error, and has not
 * failed.
 * @param {IDBTransaction} transaction
 */
function waitForTransaction(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = (event) => (transaction.error ? reject(transaction.error) : resolve(event));
  });
}

/**
 * Aborts a transaction, unless it has already ended.
 * @param {IDBTransaction | undefined} transaction
 */
function abort(transaction) {
  try {
    transaction?.abort();
  } catch {
    // It had ended.
  }
}

/**
 * Returns every save file by name, with the stamp and the history's index.
 * @returns {Promise<{files: Record<string, string>, stamp: string, index: string}>}
 */
export function readAll() {
  return transact("readonly", (saves, marks) => {
    const [names, texts, stamp, index] = [saves.getAllKeys(), saves.getAll(), marks.get("stamp"), marks.get("index")];
    return () => ({
      files: Object.fromEntries(names.result.map((name, position) => [name, texts.result[position]])),
      stamp: stamp.result ?? "",
      index: String(index.result ?? ""),
    });
  });
}

/**
 * Stores the history's index. It is only a cache, so any tab's will do.
 * @param {string} index
 */
export function writeIndex(index) {
  return transact("readwrite", (_saves, marks) => {
    marks.put(index, "index");
    return () => null;
  });
}

/**
 * Writes save files if the stamp is still the one expected, and returns the stamp as it then is. If it was another,
 * nothing is written, and the result is null.
 * @param {Record<string, string>} files
 * @param {string | null} expected
 * @returns {Promise<string | null>}
 */
export function writeSaves(files, expected) {
  const entries = Object.entries(files);
  const next = entries.length ? crypto.getRandomValues(new Uint32Array(2)).join("-") : expected;
  return transact(entries.length ? "readwrite" : "readonly", (saves, marks) => {
    const stampRequest = marks.get("stamp");
    // A first attempt may have been stored, though it was said to fail.
    const isExpected = () => [expected, next].includes(stampRequest.result ?? "");
    stampRequest.onsuccess = () => isExpected() || abort(marks.transaction);
    for (const [name, text] of entries) saves.put(text, name);
    if (entries.length) marks.put(next, "stamp");
    return () => (isExpected() ? next : null);
  });
}
