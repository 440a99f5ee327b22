// What Emscripten's app.js and engine.js provide.
interface WasmModule {
  ccall(name: string, result: string | null, types: string[], values: unknown[]): number | string;
  _malloc(bytes: number): number;
  HEAPU8: Uint8Array;
  FS: { writeFile(path: string, bytes: Uint8Array): void; unlink(path: string): void };
}

declare function createApp(options: { host: object; wasmBinary: ArrayBuffer }): Promise<WasmModule>;
declare function createEngine(options: {
  instantiateWasm(imports: WebAssembly.Imports, take: (instance: WebAssembly.Instance) => void): object;
}): Promise<WasmModule>;

// The part of a browser's speech recogniser that is used; TypeScript lacks it.
interface Recogniser {
  lang: string;
  maxAlternatives: number;
  onspeechstart: (() => void) | null;
  onresult: ((event: { results: ArrayLike<ArrayLike<{ transcript: string; confidence: number }>> }) => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onend: (() => void) | null;
  start(): void;
  stop(): void;
  abort(): void;
}

interface Window {
  SpeechRecognition?: new () => Recogniser;
  webkitSpeechRecognition?: new () => Recogniser;
}

interface Navigator {
  connection?: { saveData: boolean };
  deviceMemory?: number;
}
