// The engine's Web Worker. A busy worker hears no message, so stopping it means
// replacing it.
import { Kind } from "./events.js";

/**
 * @param {string} name
 * @param {(share: number) => void} onProgress
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchFile(name, onProgress) {
  const response = await fetch(name);
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const size = Number(response.headers.get("Content-Length")) || 2e6;
  const reader = response.body.getReader();
  const parts = [];
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    received += part.value.length;
    onProgress(Math.min(received / size, 0.99));
  }
  return new Blob(parts).arrayBuffer();
}

export class Thinker {
  /** @type {import("./events.js").Send} */
  #send;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<string, Promise<ArrayBuffer>>} */
  #files = new Map();
  /** @type {string | null} the one that is not answered yet */
  #job = null;
  #isAsleep = false;

  /** @param {import("./events.js").Send} send */
  constructor(send) {
    this.#send = send;
  }

  stop() {
    if (this.#job !== null && !this.#isAsleep) {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    this.#job = null;
  }

  /**
   * A job waits while it sleeps, and then starts afresh.
   * @param {boolean} asleep
   */
  setAsleep(asleep) {
    const job = this.#job;
    this.stop();
    this.#isAsleep = asleep;
    if (job !== null) this.start(job);
  }

  /** @param {string} job */
  start(job) {
    this.stop();
    this.#job = job;
    if (this.#isAsleep) return;
    const worker = (this.#worker ??= new Worker("worker.js"));
    worker.onerror = () => this.#fail(worker, "its program did not load");
    worker.onmessage = (/** @type {MessageEvent<{answer?: string, lacks?: string}>} */ { data }) => {
      if (worker !== this.#worker) return;
      if (data.lacks) {
        this.#supply(worker, job, data.lacks);
        return;
      }
      this.#job = null;
      this.#send({ kind: Kind.answer, data: data.answer });
    };
    worker.postMessage({ job });
  }

  /**
   * @param {Worker} worker
   * @param {string} job
   * @param {string} name
   */
  async #supply(worker, job, name) {
    /** @param {number} amount */
    const report = (amount) => this.#send({ kind: Kind.loading, amount });
    try {
      report(0);
      if (!this.#files.has(name)) this.#files.set(name, fetchFile(name, report));
      const bytes = await this.#files.get(name);
      report(1);
      worker.postMessage({ job, file: { name, bytes } });
    } catch {
      this.#files.delete(name);
      this.#fail(worker, `its ${name.split(".")[1]} did not load`);
    }
  }

  /**
   * @param {Worker} worker
   * @param {string} cause
   */
  #fail(worker, cause) {
    if (worker === this.#worker) {
      this.stop();
      this.#send({ kind: Kind.answer, data: `!${cause}` });
    }
  }
}
