// Text and compression for the engine. Characters come as 32 bits each, and answers go by character.
import bidiFactory from "bidi-js";
import { Zlib, zlibSync } from "fflate";
import { LineBreaker } from "linebreak";

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const bidi = bidiFactory();

/** @type {(bytes: Uint8Array) => string} */
export const textOf = (bytes) => decoder.decode(bytes);

/** @type {(bytes: Uint8Array) => Uint32Array} */
export const wordsOf = (bytes) => new Uint32Array(bytes.buffer);

/**
 * The text, and for each of its UTF-16 units the index of that character.
 * @param {Uint8Array} bytes
 */
function spelt(bytes) {
  let text = "";
  /** @type {number[]} */
  const owners = [];
  wordsOf(bytes).forEach((code, index) => {
    text += String.fromCodePoint(code);
    while (owners.length < text.length) owners.push(index);
  });
  return { text, owners, count: bytes.length / 4 };
}

// On pages of coordinates the higher levels take twice as long and save a few percent.
const quickly = /** @type {const} */ ({ level: 1 });
/** @type {Zlib} */
let deflater;

/** @type {Library} */
export const libraries = {
  normalised: (bytes, composed) => textOf(bytes).normalize(composed ? "NFC" : "NFD"),

  clusterEnds(bytes) {
    const { text, owners, count } = spelt(bytes);
    const ends = new Uint8Array(count);
    for (const { index, segment } of new Intl.Segmenter("en").segment(text))
      ends[owners[index + segment.length - 1]] = 1;
    return ends;
  },

  lineBreaks(bytes) {
    const [must, may, not] = [0, 1, 2];
    const { text, owners, count } = spelt(bytes);
    const verdicts = new Uint8Array(count).fill(not);
    const breaker = new LineBreaker(text);
    for (let found; (found = breaker.nextBreak());)
      verdicts[owners[found.position - 1]] = found.required ? must : may;
    verdicts[count - 1] = must;
    return verdicts;
  },

  levels(bytes) {
    const { text, owners, count } = spelt(bytes);
    const { levels, paragraphs } = bidi.getEmbeddingLevels(text);
    const pairs = new Uint8Array(2 * count);
    levels.forEach((level, unit) => pairs.set([level, paragraphs[0].level], 2 * owners[unit]));
    return pairs;
  },

  deflated: (bytes) => zlibSync(bytes, quickly),

  deflatedPart(bytes, first, last) {
    if (first) deflater = new Zlib(quickly);
    /** @type {Uint8Array[]} */
    const chunks = [];
    deflater.ondata = (chunk) => chunks.push(chunk);
    deflater.push(bytes, Boolean(last));
    const all = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
    chunks.reduce((at, chunk) => (all.set(chunk, at), at + chunk.length), 0);
    return all;
  },
};
