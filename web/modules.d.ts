// What Emscripten's app.js and engine.js provide.
interface WasmModule {
  ccall(name: string, result: string | null, types: string[], values: unknown[]): number | string;
  _malloc(bytes: number): number;
  HEAPU8: Uint8Array;
  FS: { writeFile(path: string, bytes: Uint8Array): void };
}

declare function createApp(options: { host: object }): Promise<WasmModule>;
declare function createEngine(): Promise<WasmModule>;
