// The engine's Web Workers. A busy worker hears no message, so stopping it means replacing it.
// One does every job, but for the analysis, whose moves are shared out among several.
import { Kind } from "./events.js";
import { FILES } from "./files.js";

// A file that an opening move did without is fetched once that move has been shown.
const AFTER_OPENING_MOVE_MS = 1500;
// Then the workers that only help give back their memory.
const IDLE_MS = 60000;
// As src/app/engine/worker.h writes it: the game, the threads and the memory.
const ANALYSIS = /^@analysis \S+ (\d+) \d+/;

/** @typedef {{answer?: string, lacks?: string, isOptional?: boolean, wants?: string}} Reply */
/** @typedef {{job: string, share?: number, shares?: number, books?: Map<string, number>}} Order */

export class Thinker {
  /** @type {import("./events.js").Send} */
  #send;
  #files;
  #bookshelf;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<Worker, boolean>} and whether each has loaded all that it needs */
  #helpers = new Map();
  #helpersTask = "";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #idleTimer;
  /** @type {{job: string} | null} the one that is not answered yet */
  #order = null;
  /** @type {Promise<WebAssembly.Module> | undefined} Workers share it, and so its optimised code. */
  #program;
  #isAsleep = false;

  /**
   * @param {import("./events.js").Send} send
   * @param {import("./data_files.js").DataFiles} files
   * @param {import("./bookshelf.js").Bookshelf} bookshelf
   */
  constructor(send, files, bookshelf) {
    this.#bookshelf = bookshelf;
    this.#send = send;
    this.#files = files;
  }

  stop() {
    if (this.#order && !this.#waits(this.#order.job)) {
      this.#worker?.terminate();
      this.#worker = undefined;
      this.#dismissHelpers();
    }
    this.#order = null;
  }

  /**
   * A job waits while it sleeps, and then starts afresh. The analysis decides that for itself.
   * @param {boolean} asleep
   */
  setAsleep(asleep) {
    const job = this.#order?.job;
    const restarts = job !== undefined && !ANALYSIS.test(job);
    if (restarts) this.stop();
    this.#isAsleep = asleep;
    if (restarts) this.start(job);
  }

  /** @param {string} job */
  async start(job) {
    this.stop();
    const order = (this.#order = { job });
    if (this.#waits(job)) return;
    const [task = "", threads = "1"] = ANALYSIS.exec(job) ?? [];
    clearTimeout(this.#idleTimer);
    if (task !== this.#helpersTask) this.#dismissHelpers();
    this.#helpersTask = task;
    this.#worker ??= new Worker("worker.js");
    const team = [this.#worker, ...[...this.#helpers].filter(([, isReady]) => isReady).map(([helper]) => helper)];
    const books = this.#bookshelf.editions;
    const answers = await Promise.all(team.map((worker, share) => this.#ask(worker, { job, share, shares: team.length, books })))
      .catch((/** @type {Error} */ error) => {
        if (order === this.#order) this.#fail(error.message);
        return [];
      });
    if (order !== this.#order) return;
    this.#order = null;
    this.#files.notePlay();
    this.#idleTimer = setTimeout(() => this.#dismissHelpers(), IDLE_MS);
    const failure = answers.find((answer) => answer.startsWith("!"));
    // Only now, so that they do not delay the first scores.
    while (!failure && this.#helpers.size < Number(threads) - 1) this.#addHelper(job);
    this.#send({ kind: Kind.answer, data: failure ?? answers.join("\n") });
  }

  /** @param {string} job */
  #waits(job) {
    return this.#isAsleep && !ANALYSIS.test(job);
  }

  /**
   * It loads by doing no share of a job. One that cannot load is left out.
   * @param {string} job
   */
  #addHelper(job) {
    const helper = new Worker("worker.js");
    this.#helpers.set(helper, false);
    this.#ask(helper, { job, share: -1 }).then(
      (answer) => this.#helpers.has(helper) && this.#helpers.set(helper, !answer.startsWith("!")),
      () => helper.terminate());
  }

  #dismissHelpers() {
    for (const helper of this.#helpers.keys()) helper.terminate();
    this.#helpers.clear();
  }

  /**
   * It never settles if the worker is ended.
   * @param {Worker} worker
   * @param {Order} order
   * @returns {Promise<string>}
   */
  #ask(worker, order) {
    return new Promise((resolve, reject) => {
      worker.onerror = () => reject(new Error("its program did not load"));
      worker.onmessage = (/** @type {MessageEvent<Reply>} */ { data: { answer, lacks, isOptional, wants } }) => {
        if (wants) setTimeout(() => this.#offer(worker, wants), AFTER_OPENING_MOVE_MS);
        if (!lacks) resolve(answer ?? "");
        else this.#supply(worker, order, lacks, Boolean(isOptional)).catch(() => reject(new Error(`its ${lacks.split(".")[1]} did not load`)));
      };
      worker.postMessage(order);
    });
  }

  /**
   * @param {Worker} worker
   * @param {Order} order
   * @param {string} name
   * @param {boolean} isOptional
   */
  async #supply(worker, order, name, isOptional) {
    if (isOptional && !(await this.#files.isAtHand(name))) {
      worker.postMessage({ ...order, doesWithout: true });
      setTimeout(() => this.#files.get(name), AFTER_OPENING_MOVE_MS);
      return;
    }
    /** @type {import("./download.js").Progress} */
    const report = (amount, isRetrying) => {
      if (worker === this.#worker) this.#send({ kind: Kind.loading, amount, key: Number(isRetrying) });
    };
    report(0, false);
    const bytes = await (name in FILES ? this.#files.get(name, report) : this.#bookshelf.get(name));
    report(1, false);
    const isProgram = name.endsWith(".wasm");
    worker.postMessage(isProgram ? { ...order, program: await (this.#program ??= WebAssembly.compile(bytes)) } : { ...order, file: { name, bytes } });
  }

  /**
   * Sends a file that no job waits for, whenever it comes.
   * @param {Worker} worker
   * @param {string} name
   */
  #offer(worker, name) {
    if (name in FILES) this.#files.get(name).then((bytes) => worker.postMessage({ file: { name, bytes } }), () => {});
  }

  /** @param {string} cause */
  #fail(cause) {
    this.stop();
    this.#send({ kind: Kind.answer, data: `!${cause}` });
  }
}
