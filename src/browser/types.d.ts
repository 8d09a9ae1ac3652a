/** What host.hpp can ask for, by name: some bytes and numbers in, and text or an array out. */
type Library = Record<
  string,
  (
    bytes: Uint8Array<ArrayBuffer>,
    ...numbers: number[]
  ) => ArrayBufferView | string | undefined | void
>;

/** From the page to the worker. The body is JSON. */
interface Call {
  id: number;
  job: string;
  body: string;
}

// What Emscripten gives to imports.js.
declare const addToLibrary: (functions: object) => void;
declare const UTF8ToString: (pointer: number) => string;
declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare const HEAPF64: Float64Array;
declare const Module: {
  ask(name: string, given: Uint8Array<ArrayBuffer>, numbers: Float64Array): number;
  take(): Uint8Array;
};

// The script that Emscripten writes beside the engine.
declare module "engine" {
  export default function startEngine(host: typeof Module): Promise<{ _answer_call(): void }>;
}
