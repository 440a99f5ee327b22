// The engines' weights, endings and books: at once for a game that needs them, and the rest quietly, for offline play.
import { download } from "./download.js";
import { FILES } from "./files.js";

const QUIET_MS = 15000;

/**
 * Whether offline.js has a file.
 * @param {string} name
 */
const isKept = async (name) => Boolean(await window.caches?.match(`${name}?${FILES[name].hash}`).catch(() => null));

export class DataFiles {
  /** @type {Map<string, Promise<ArrayBuffer>>} those that a game has asked for */
  #asked = new Map();
  /** @type {Set<string>} */
  #arrived = new Set();
  /** @type {import("./download.js").Progress} of the file that a game waits for */
  #report = () => {};
  #awaited = "";
  #timer = 0;
  #hasPlayed = false;

  /**
   * @param {string} name
   * @param {import("./download.js").Progress} [report] if somebody waits for it
   */
  get(name, report) {
    if (report) [this.#awaited, this.#report] = [name, report];
    let file = this.#asked.get(name);
    if (!file) {
      file = download(name, (...news) => this.#awaited === name && this.#report(...news));
      file.then(() => this.#arrived.add(name), () => this.#asked.delete(name));
      this.#asked.set(name, file);
    }
    return file;
  }

  /**
   * Whether a file can be had without the network.
   * @param {string} name
   */
  async isAtHand(name) {
    return this.#arrived.has(name) || isKept(name);
  }

  /** Until a computer has moved, each press puts off the quiet fetching, so that the first game has the line to itself. */
  putOff() {
    if (this.#hasPlayed || !navigator.serviceWorker) return;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#keepAll().catch(() => {}), QUIET_MS);
  }

  notePlay() {
    this.putOff();
    this.#hasPlayed = true;
  }

  // The service worker keeps what passes through it. The small ones go first: the usual opponents' are among them.
  async #keepAll() {
    this.#hasPlayed = true;
    if (navigator.connection?.saveData) return;
    if (!navigator.serviceWorker.controller) {
      await new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    }
    const names = Object.keys(FILES).filter((name) => FILES[name].isData);
    for (const name of names.sort((a, b) => FILES[a].size - FILES[b].size)) {
      await Promise.allSettled(this.#asked.values());
      if (!(await isKept(name))) await download(name, () => {}, "low");
    }
  }
}
