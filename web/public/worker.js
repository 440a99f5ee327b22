// Runs the engine. It answers each job with a move, or with the name of a file
// that it must be sent with the job again: first its own program, and then data.
importScripts("engine.js");

/** @type {Promise<WasmModule> | undefined} */
let loading;
/** @type {Map<string, number | undefined>} the books that it has or has asked for, and the editions of the user's own */
const shelf = new Map();

/**
 * A job waits for the user's own book, but never for the one that ships.
 * @param {WasmModule} engine
 * @param {string} job
 * @param {Map<string, number>} [editions]
 * @returns {{lacks?: string, wants?: string}}
 */
function checkBooks(engine, job, editions) {
  const [own, shipped] = String(engine.ccall("engine_books", "string", ["string"], [job])).split(" ");
  const edition = editions?.get(own);
  if (edition !== shelf.get(own)) {
    if (edition) return { lacks: own };
    engine.FS.unlink(own);
    shelf.delete(own);
  }
  if (edition || !shipped || shelf.has(shipped)) return {};
  shelf.set(shipped, undefined);
  return { wants: shipped };
}

/** @param {{job?: string, program?: WebAssembly.Module, file?: {name: string, bytes: ArrayBuffer}, doesWithout?: boolean, share?: number, shares?: number, books?: Map<string, number>}} request */
async function reply({ job, program, file, doesWithout, share = 0, shares = 1, books }) {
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
  if (file && books?.has(file.name)) shelf.set(file.name, books.get(file.name));
  if (!job) return null;
  const lacks = !doesWithout && engine.ccall("engine_missing_file", "string", ["string"], [job]);
  if (lacks) return { lacks, isOptional: Boolean(engine.ccall("engine_can_do_without", "number", ["string"], [job])) };
  const needs = checkBooks(engine, job, books);
  return needs.lacks ? needs : { ...needs, answer: engine.ccall("engine_answer", "string", ["string", "number", "number"], [job, share, shares]) };
}

self.onmessage = ({ data }) => reply(data).then((answer) => answer && postMessage(answer), reportError);
