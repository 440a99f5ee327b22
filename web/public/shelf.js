// Copies of the files of games that the app remembers, and their indexes. They are large, so they have a
// database of their own, and are read only when one is opened. See src/app/platform/shelf.h.
import { finished, openStores } from "./database.js";

const FILES = "files";

/** @param {string} shelf */
const placesOn = (shelf) => IDBKeyRange.bound(`${shelf}/`, `${shelf}0`, false, true);

export class Shelf {
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;
  /** @type {Map<string, ArrayBuffer>} */
  #fetched = new Map();
  #asked = "";
  #hasCome = false;
  #wake;

  /** @param {() => void} wake */
  constructor(wake) {
    this.#wake = wake;
  }

  /**
   * @param {string} place
   * @param {ArrayBuffer} bytes
   */
  keep(place, bytes) {
    this.#use("readwrite", (files) => files.put(bytes, place));
  }

  /** @param {string} shelf */
  clear(shelf) {
    this.#use("readwrite", (files) => files.delete(placesOn(shelf)));
  }

  /**
   * @param {string} shelf
   * @returns {boolean} whether its files have come
   */
  fetch(shelf) {
    if (shelf !== this.#asked) {
      this.release();
      this.#asked = shelf;
      this.#read(shelf);
    }
    return this.#hasCome;
  }

  /** @param {string} place */
  sizeOf(place) {
    return this.#fetched.get(place)?.byteLength ?? -1;
  }

  /** @param {string} place */
  take(place) {
    const bytes = new Uint8Array(this.#fetched.get(place) ?? []);
    this.#fetched.delete(place);
    return bytes;
  }

  release() {
    this.#fetched.clear();
    this.#asked = "";
    this.#hasCome = false;
  }

  /** @param {string} shelf */
  async #read(shelf) {
    const requests = await this.#use("readonly", (files) =>
      ({ places: files.getAllKeys(placesOn(shelf)), contents: files.getAll(placesOn(shelf)) }));
    if (shelf !== this.#asked) return;
    requests?.places.result.forEach((place, i) => this.#fetched.set(String(place), requests.contents.result[i]));
    this.#hasCome = true;
    this.#wake();
  }

  /**
   * What cannot be kept or read is missing at the next opening, and the app says so then.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(files: IDBObjectStore) => T} work
   * @returns {Promise<T | undefined>}
   */
  async #use(mode, work) {
    try {
      this.#database ??= openStores("parlour-shelf", [FILES]);
      const transaction = (await this.#database).transaction(FILES, mode);
      const result = work(transaction.objectStore(FILES));
      await finished(transaction);
      return result;
    } catch {
      this.#database = undefined;
      return undefined;
    }
  }
}
