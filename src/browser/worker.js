// Runs the engine, one call at a time, away from the page's own thread.
import startEngine from "engine";
import { libraries, textOf } from "./libraries.js";
import { raster } from "./raster.js";

/** @type {(path: string) => Promise<Response>} */
async function fetched(path) {
  const response = await fetch(new URL(`../${path}`, import.meta.url));
  if (!response.ok) throw new Error(`${path} could not be loaded`);
  return response;
}

/** @type {(path: string) => Promise<[string, Uint8Array]>} */
const fileAt = async (path) => [path, new Uint8Array(await (await fetched(path)).arrayBuffer())];

async function gameFiles() {
  /** @type {string[]} */
  const paths = await (await fetched("engine/files.json")).json();
  const wanted = paths.filter((path) => path.startsWith("fonts/") || path === "engine/game.bin");
  return new Map(await Promise.all(wanted.map(fileAt)));
}

/** @type {Call} */
let call;
const reply = { status: 0, type: "", name: "" };
/** @type {Uint8Array} */
let answer;

async function start() {
  const encoder = new TextEncoder();
  const [files, engine, fontLibrary] = await Promise.all([
    gameFiles(),
    startEngine({
      ask(name, given, numbers) {
        const result = host[name](given, ...numbers) ?? "";
        answer =
          typeof result === "string"
            ? encoder.encode(result)
            : new Uint8Array(result.buffer, result.byteOffset, result.byteLength);
        return answer.length;
      },
      take: () => answer,
    }),
    // HarfBuzz waits as it is imported, and calls that came meanwhile would be lost.
    Promise.all([import("./fonts.js"), fileAt("engine/harfbuzz-subset.wasm")]).then(
      ([{ fonts }, [, subsetter]]) => fonts(subsetter),
    ),
  ]);
  /** @type {Library} */
  const host = {
    ...libraries,
    ...fontLibrary,
    ...raster,
    file: (path) => files.get(textOf(path)),
    job: () => call.job,
    body: () => call.body,
    progress: (_, done, all) => postMessage({ id: call.id, done, all }),
    replyType: (type, status) => void Object.assign(reply, { status, type: textOf(type) }),
    replyName: (name) => void (reply.name = textOf(name)),
    replyBytes: (bytes) =>
      postMessage({ id: call.id, ...reply, bytes }, { transfer: [bytes.buffer] }),
  };
  return engine;
}

const started = start();
onmessage = async ({ data }) => {
  try {
    const engine = await started;
    call = data;
    engine._answer_call();
  } catch (error) {
    // The engine is not to be trusted after this, so the page starts another.
    postMessage({ id: data.id, failure: String(error) });
  }
};
