// Runs the engine. It answers each job with a move, or with the name of a file
// that it must be sent with the job again: first its own program, and then data.
importScripts("engine.js");

/** @type {Promise<WasmModule> | undefined} */
let loading;

/** @param {{job?: string, program?: WebAssembly.Module, file?: {name: string, bytes: ArrayBuffer}, doesWithout?: boolean, share?: number, shares?: number}} request */
async function reply({ job, program, file, doesWithout, share = 0, shares = 1 }) {
  if (program) {
    loading = createEngine({
      instantiateWasm(imports, take) {
        WebAssembly.instantiate(program, imports).then(take, reportError);
        return {};
      },
    });
  }
  if (!loading) return { lacks: "engine.wasm" };
  const engine = await loading;
  if (file) engine.FS.writeFile(file.name, new Uint8Array(file.bytes));
  if (!job) return null;
  const lacks = !doesWithout && engine.ccall("engine_missing_file", "string", ["string"], [job]);
  return lacks
    ? { lacks, isOptional: Boolean(engine.ccall("engine_can_do_without", "number", ["string"], [job])) }
    : { answer: engine.ccall("engine_answer", "string", ["string", "number", "number"], [job, share, shares]) };
}

self.onmessage = ({ data }) => reply(data).then((answer) => answer && postMessage(answer), reportError);
