// The engine's Web Worker. A busy worker hears no message, so stopping it means
// replacing it.
import { Kind } from "./events.js";

/**
 * @param {(share: number) => void} onProgress
 * @returns {Promise<ArrayBuffer>}
 */
async function fetchWeights(onProgress) {
  const response = await fetch("8x8.weights");
  if (!response.ok || !response.body) throw new Error(`8x8.weights: ${response.status}`);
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
  /** @type {Promise<ArrayBuffer> | undefined} */
  #weights;
  #busy = false;

  /** @param {import("./events.js").Send} send */
  constructor(send) {
    this.#send = send;
  }

  stop() {
    if (this.#busy) {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    this.#busy = false;
  }

  /** @param {string} job */
  start(job) {
    this.stop();
    const worker = (this.#worker ??= new Worker("worker.js"));
    this.#busy = true;
    worker.onerror = () => this.#fail(worker, "its program did not load");
    worker.onmessage = (/** @type {MessageEvent<string | null>} */ { data: answer }) => {
      if (worker !== this.#worker) return;
      if (answer === null) {
        this.#supplyWeights(worker, job);
        return;
      }
      this.#busy = false;
      this.#send({ kind: Kind.answer, data: answer });
    };
    worker.postMessage({ job });
  }

  /**
   * @param {Worker} worker
   * @param {string} job
   */
  async #supplyWeights(worker, job) {
    /** @param {number} amount */
    const report = (amount) => this.#send({ kind: Kind.loading, amount });
    try {
      report(0);
      const weights = await (this.#weights ??= fetchWeights(report));
      report(1);
      worker.postMessage({ job, weights });
    } catch {
      this.#weights = undefined;
      this.#fail(worker, "its weights did not load");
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
