// Saved sheets in a link's fragment. docs/web.md has the format, which every later release must read.
import { Refusal } from "./api.js";

const key = "sheets";
const version = 1;

/** In characters. Browsers open longer ones, but their address bars no longer show them whole. */
export const longestLink = 32_000;

export const damagedLink = () =>
  new Refusal(
    "This link is cut off or damaged, so its sheets cannot be read. Ask for it again, or for the sheets as a file.",
  );

/** @type {(saved: Saved) => Promise<string>} */
export async function linkTo(saved) {
  const stream = new Blob([JSON.stringify(saved)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  return new URL(`${location.pathname}#${key}=${version}.${letters}`, location.href).href;
}

/** @type {(hash: string) => boolean} */
export const holdsSheets = (hash) => new URLSearchParams(hash.slice(1)).has(key);

/**
 * A few letters can stand for a great many bytes, so it stops as soon as there are too many.
 * @type {(letters: string, mostBytes: number) => Promise<string>}
 */
async function inflated(letters, mostBytes) {
  const binary = atob(letters.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const piece = 1024;
  let fed = 0;
  const reader = new ReadableStream({
    pull: (source) =>
      fed < bytes.length ? source.enqueue(bytes.slice(fed, (fed += piece))) : source.close(),
  })
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  for (let text = "", size = 0; ;) {
    const { done, value } = await reader.read();
    if (done) return text + decoder.decode();
    size += value.length;
    if (size > mostBytes) {
      reader.cancel().catch(() => {});
      throw new Refusal(`This link holds over ${mostBytes >> 20} MB, which is too much to open.`);
    }
    text += decoder.decode(value, { stream: true });
  }
}

/**
 * What the fragment holds, which the program has yet to check.
 * @type {(hash: string, mostBytes: number) => Promise<Value>}
 */
export async function contentsOf(hash, mostBytes) {
  // A bracket or a full stop may have come along from the sentence that the link stood in.
  const [, mark, letters] =
    /^(\d+)\.([\w-]*)/.exec(new URLSearchParams(hash.slice(1)).get(key) ?? "") ?? [];
  if (Number(mark) > version)
    throw new Refusal("This link was made by a newer Goblinpress, and this one cannot read it.");
  if (Number(mark) !== version) throw damagedLink();
  try {
    return JSON.parse(await inflated(letters, mostBytes));
  } catch (error) {
    throw error instanceof Refusal ? error : damagedLink();
  }
}
