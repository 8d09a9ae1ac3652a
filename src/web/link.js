// Saved sheets in a link's fragment. docs/routes.md has the format, which every later release must read.
import { Refusal } from "./api.js";
import { isRecord } from "./fields.js";

const key = "sheets";
const version = 1;

/** In characters. Some browsers open longer ones, but hardly any message can carry them. */
export const longestLink = 60_000;

const damagedLink = () =>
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
 * The text of a saved file, which the program has yet to check. Its print options come apart, so that
 * a bad one does not keep the sheets from opening.
 * @type {(hash: string, mostBytes: number) => Promise<{text: string, print: Fields}>}
 */
export async function contentsOf(hash, mostBytes) {
  // A bracket or a full stop may have come along from the sentence that the link stood in.
  const [, mark, letters] =
    /^(\d+)\.([\w-]*)/.exec(new URLSearchParams(hash.slice(1)).get(key) ?? "") ?? [];
  if (Number(mark) > version)
    throw new Refusal("This link was made by a newer Goblinpress, and this one cannot read it.");
  if (Number(mark) !== version) throw damagedLink();
  try {
    const { _print, ...saved } = JSON.parse(await inflated(letters, mostBytes));
    if (!("sheets" in saved)) throw damagedLink();
    return { text: JSON.stringify(saved), print: isRecord(_print) ? _print : {} };
  } catch (error) {
    throw error instanceof Refusal ? error : damagedLink();
  }
}
