// Runs the engine. It answers each job with a move, or with null if it must be
// sent the job again with the weights.
importScripts("engine.js");

const loading = createEngine();
let hasWeights = false;

self.onmessage = async (/** @type {MessageEvent<{job: string, weights?: ArrayBuffer}>} */ event) => {
  const { job, weights } = event.data;
  try {
    const engine = await loading;
    if (weights) {
      engine.FS.writeFile("/weights", new Uint8Array(weights));
      hasWeights = true;
    }
    const lacks = !hasWeights && engine.ccall("engine_needs_weights", "number", ["string"], [job]);
    postMessage(lacks ? null : engine.ccall("engine_answer", "string", ["string"], [job]));
  } catch (error) {
    reportError(error);
  }
};
