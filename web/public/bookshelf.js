// Opening books for the page and its workers: the user's own, in a database apart from the app's texts, and those that ship.
import { finished, openStores } from "./database.js";

// As enum loan in src/app/platform/bookshelf.h.
const Answer = Object.freeze({ lacks: 0, fetches: 1, lends: 2, fails: 3 });
const BOOKS = "books";

/**
 * As src/app/engine/books.c names it.
 * @param {string} game
 */
const ownName = (game) => `own-${game}.book`;

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(books: IDBObjectStore) => IDBRequest<T>} ask
 */
async function inDatabase(mode, ask) {
  const database = await openStores("parlour-books", [BOOKS]);
  const transaction = database.transaction(BOOKS, mode);
  const request = ask(transaction.objectStore(BOOKS));
  await finished(transaction).finally(() => database.close());
  return request.result;
}

export class Bookshelf {
  /** @type {Map<string, number>} the user's books, each with a number that changes when it does */
  editions = new Map();
  /** @type {ArrayBuffer | undefined} by the last ask() */
  lent;
  /** @type {Map<string, Promise<ArrayBuffer>>} */
  #own = new Map();
  /** @type {Map<string, ArrayBuffer | "coming" | "failed">} for ask() */
  #fetched = new Map();
  #isOpen = false;
  #hasDropped = false;
  #lastEdition = 0;
  #files;
  #wake;

  /**
   * @param {import("./data_files.js").DataFiles} files
   * @param {() => void} wake
   */
  constructor(files, wake) {
    this.#files = files;
    this.#wake = wake;
  }

  async open() {
    const names = await inDatabase("readonly", (books) => books.getAllKeys()).catch(() => []);
    for (const name of names) this.editions.set(String(name), ++this.#lastEdition);
    this.#isOpen = true;
    this.#wake();
  }

  /**
   * One of the user's.
   * @param {string} name
   */
  get(name) {
    const book = this.#own.get(name) ?? inDatabase("readonly", (books) => books.get(name)).then((bytes) => {
      if (bytes) return /** @type {ArrayBuffer} */ (bytes);
      this.editions.delete(name); // another tab has removed it
      throw new Error(`${name} is gone`);
    });
    this.#own.set(name, book);
    return book;
  }

  /**
   * @param {string} subject a game, or the name of a book that ships
   * @param {boolean} isOwn
   */
  ask(subject, isOwn) {
    const name = isOwn ? ownName(subject) : subject;
    if (isOwn && !this.editions.has(name)) return this.#isOpen ? Answer.lacks : Answer.fetches;
    const book = this.#fetched.get(name);
    if (book === undefined) {
      this.#fetched.set(name, "coming");
      (isOwn ? this.get(name) : this.#files.get(name))
        .then((bytes) => this.#fetched.set(name, bytes), () => this.#fetched.set(name, "failed"))
        .then(this.#wake);
    }
    if (book === undefined || book === "coming") return Answer.fetches;
    this.#fetched.delete(name);
    this.lent = book === "failed" ? undefined : book;
    return this.lent ? Answer.lends : Answer.fails;
  }

  /**
   * @param {string} game
   * @param {ArrayBuffer} [bytes] none removes it
   */
  keep(game, bytes) {
    const name = ownName(game);
    this.#fetched.delete(name);
    this.#own.delete(name);
    this.editions.delete(name);
    if (!bytes) {
      inDatabase("readwrite", (books) => books.delete(name)).catch(() => {});
      return;
    }
    this.#own.set(name, Promise.resolve(bytes));
    this.editions.set(name, ++this.#lastEdition);
    inDatabase("readwrite", (books) => books.put(bytes, name)).catch(() => {
      this.#hasDropped = true;
      this.#wake();
    });
  }

  hasDropped() {
    const hasDropped = this.#hasDropped;
    this.#hasDropped = false;
    return hasDropped;
  }
}
