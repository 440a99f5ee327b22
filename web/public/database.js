// The IndexedDB database, and promises for it.
const VERSION = 1;

/** The app's texts, by their names. */
export const TEXTS = "texts";

/** A checksum of each text that has come from localStorage. */
export const CARRIED = "carried";

export const openDatabase = () => openStores("parlour", [TEXTS, CARRIED]);

/**
 * @param {string} database
 * @param {string[]} stores
 * @returns {Promise<IDBDatabase>}
 */
export function openStores(database, stores) {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(database, VERSION);
    request.onupgradeneeded = () => stores.forEach((name) => request.result.createObjectStore(name));
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<unknown>}
 */
export function finished(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
}
