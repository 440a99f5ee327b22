// Runs the engine. It answers each job with a move, or with the name of a file
// that it must be sent with the job again.
importScripts("engine.js");

const loading = createEngine();

self.onmessage = async (
  /** @type {MessageEvent<{job: string, file?: {name: string, bytes: ArrayBuffer}}>} */ event,
) => {
  const { job, file } = event.data;
  try {
    const engine = await loading;
    if (file) engine.FS.writeFile(file.name, new Uint8Array(file.bytes));
    const lacks = engine.ccall("engine_missing_file", "string", ["string"], [job]);
    postMessage(lacks ? { lacks } : { answer: engine.ccall("engine_answer", "string", ["string"], [job]) });
  } catch (error) {
    reportError(error);
  }
};
