// Stored texts, in IndexedDB. The app cannot wait, so it reads a copy in memory, and each write
// starts on its way to the disk at once. Tabs tell each other when they have written.
import { TEXTS, finished, openDatabase } from "./database.js";
import { Kind } from "./events.js";
import { carryOver, readLocalStorage } from "./local_storage.js";

// As enum store_news in src/app/platform/event.h.
const News = Object.freeze({ changed: 0, overtaken: 1, failing: 2, mended: 3 });
const MILLISECONDS_BETWEEN_TRIES = 5000;
const SPARE = new Set(["log", "findings"]); // no other tab needs these, and any may write over them

/** @typedef {string | undefined} Text undefined if there is none */

export class Store {
  /** @type {IDBDatabase | null} null if the browser has switched it off */
  #database = null;
  /** @type {Map<string, string>} */
  #texts = new Map();
  /** @type {Map<string, Text>} names whose writes have failed, with what the disk had */
  #unwritten = new Map();
  /** @type {Set<Set<string>>} for each read under way, the names that have been written since it began */
  #reads = new Set();
  #channel = new BroadcastChannel("parlour");
  #isFailing = false;
  #wantsToPersist = true;
  /** @type {import("./events.js").Send} */
  #send = () => {};

  async open() {
    try {
      this.#database = await openDatabase();
    } catch {
      this.#texts = readLocalStorage();
      return;
    }
    this.#channel.onmessage = ({ data }) => this.refresh(data);
    const isCarried = await carryOver(this.#database);
    await this.#read();
    if (!isCarried) this.#texts = new Map([...readLocalStorage(), ...this.#texts]);
  }

  /** @param {import("./events.js").Send} send */
  reportTo(send) {
    this.#send = send;
  }

  /**
   * Takes in what other tabs have written.
   * @param {string} [name] all, unless it is given
   */
  async refresh(name) {
    if (await this.#read(name).catch(() => false)) this.#tell(News.changed);
  }

  /**
   * @param {string} name
   * @returns {string | null}
   */
  read(name) {
    return this.#texts.get(name) ?? null;
  }

  /**
   * @param {string} name
   * @param {Text} text
   * @returns {boolean}
   */
  write(name, text) {
    if (!this.#database) return false;
    const before = this.#unwritten.has(name) ? this.#unwritten.get(name) : this.#texts.get(name);
    this.#hold(name, text);
    this.#put(name, text, before);
    if (this.#wantsToPersist && !SPARE.has(name)) {
      // Only now, as some browsers ask the player.
      this.#wantsToPersist = false;
      navigator.storage?.persist?.().catch(() => {});
    }
    return true;
  }

  /** @param {string} name */
  remove(name) {
    this.write(name, undefined);
  }

  /** @param {string} name */
  setAside(name) {
    if (this.write(`${name}.damaged`, this.read(name) ?? "")) this.remove(name);
  }

  /**
   * @param {string} folder
   * @returns {string}
   */
  list(folder) {
    return [...this.#texts.keys()]
      .filter((name) => name.startsWith(`${folder}/`))
      .map((name) => `${name.slice(folder.length + 1)}\n`)
      .sort()
      .join("");
  }

  /**
   * @param {number} news
   * @param {string} [data]
   */
  #tell(news, data = "") {
    this.#send({ kind: Kind.store, key: news, data });
  }

  /**
   * @param {string} name
   * @param {Text} text
   */
  #hold(name, text) {
    for (const written of this.#reads) written.add(name);
    if (text === undefined) this.#texts.delete(name);
    else this.#texts.set(name, text);
  }

  /**
   * @param {string} [only]
   * @returns {Promise<boolean>} whether anything has changed
   */
  async #read(only) {
    if (!this.#database) return false;
    const transaction = this.#database.transaction(TEXTS);
    const names = transaction.objectStore(TEXTS).getAllKeys(only);
    const texts = transaction.objectStore(TEXTS).getAll(only);
    /** @type {Set<string>} */
    const written = new Set();
    this.#reads.add(written);
    await finished(transaction).finally(() => this.#reads.delete(written));
    /** @type {Map<string, Text>} */
    const found = new Map((only ? [only] : [...this.#texts.keys()]).map((name) => [name, undefined]));
    names.result.forEach((name, index) => found.set(String(name), texts.result[index]));
    const changes = [...found].filter(
      ([name, text]) => text !== this.#texts.get(name) && !written.has(name) && !this.#unwritten.has(name));
    for (const [name, text] of changes) {
      if (text === undefined) this.#texts.delete(name);
      else this.#texts.set(name, text);
    }
    return changes.some(([name]) => !SPARE.has(name));
  }

  /**
   * A write that waited to see what is there would be lost with a tab that closes. So it goes
   * ahead, and is undone if it turns out to have replaced what another tab has just written.
   * @param {string} name
   * @param {Text} text
   * @param {Text} expected
   * @param {boolean} [undoes]
   */
  async #put(name, text, expected, undoes = false) {
    /** @type {Text} */
    let replaced;
    try {
      if (!this.#database) return;
      const transaction = this.#database.transaction(TEXTS, "readwrite", { durability: "strict" });
      const texts = transaction.objectStore(TEXTS);
      const old = texts.get(name);
      if (text === undefined) texts.delete(name);
      else texts.put(text, name);
      transaction.commit();
      await finished(transaction);
      replaced = old.result;
    } catch (error) {
      this.#fail(name, expected, error);
      return;
    }
    const known = this.#unwritten.has(name) ? [expected, this.#unwritten.get(name)] : [expected];
    this.#unwritten.delete(name);
    if (this.#isFailing && this.#unwritten.size === 0) {
      this.#isFailing = false;
      this.#tell(News.mended);
    }
    if (SPARE.has(name)) return;
    if (undoes || [...known, text, undefined].includes(replaced)) {
      this.#channel.postMessage(name);
    } else {
      this.#hold(name, replaced);
      this.#put(name, replaced, text, true);
      this.#tell(News.overtaken, name);
    }
  }

  /**
   * @param {string} name
   * @param {Text} onDisk
   * @param {unknown} error
   */
  #fail(name, onDisk, error) {
    if (SPARE.has(name)) return;
    if (!this.#unwritten.has(name)) this.#unwritten.set(name, onDisk);
    if (this.#isFailing) return;
    this.#isFailing = true;
    // Not at once: the app may be in the middle of this write.
    queueMicrotask(() => this.#tell(News.failing, error instanceof Error ? error.message || error.name : ""));
    const timer = setInterval(async () => {
      if (this.#unwritten.size === 0) return clearInterval(timer);
      // A browser may have closed the connection.
      const database = await openDatabase().catch(() => null);
      if (database) this.#database?.close();
      this.#database = database ?? this.#database;
      for (const [name, onDisk] of this.#unwritten) this.#put(name, this.#texts.get(name), onDisk);
    }, MILLISECONDS_BETWEEN_TRIES);
  }
}
