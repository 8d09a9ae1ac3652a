// For Emscripten's linker: the two functions of host.hpp, which hand over to the worker's script.
/* global addToLibrary, Module, HEAPU8, HEAPF64, UTF8ToString */
addToLibrary({
  host_ask__deps: ["$UTF8ToString"],
  /** @type {(name: number, bytes: number, size: number, numbers: number, count: number) => number} */
  host_ask: (name, bytes, size, numbers, count) =>
    Module.ask(
      UTF8ToString(name),
      HEAPU8.slice(bytes, bytes + size),
      HEAPF64.subarray(numbers / 8, numbers / 8 + count),
    ),
  /** @type {(to: number) => void} */
  host_take: (to) => HEAPU8.set(Module.take(), to),
});
