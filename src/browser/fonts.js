// HarfBuzz for the engine, with the settings of text/harfbuzz.cpp. Lengths are in the font's units.
import * as hb from "harfbuzzjs";
import { wordsOf } from "./libraries.js";

/** @type {{bytes: Uint8Array, font: hb.Font}[]} */
const opened = [];
const buffer = new hb.Buffer();

/** @type {Library[string]} */
function shape(bytes, number, rightToLeft, ligatures, ...script) {
  buffer.reset();
  buffer.addCodePoints([]); // which says that it holds characters
  const letters = wordsOf(bytes);
  for (let i = 0; i < letters.length; i += 2) buffer.add(letters[i], letters[i + 1]);
  buffer.setFlags(hb.BufferFlag.REMOVE_DEFAULT_IGNORABLES);
  buffer.setDirection(rightToLeft ? hb.Direction.RTL : hb.Direction.LTR);
  if (script[0]) buffer.setScript(String.fromCharCode(...script));
  buffer.setLanguage("en");
  buffer.guessSegmentProperties();
  const features = Object.entries({ lnum: 1, tnum: 1, liga: ligatures });
  hb.shape(
    opened[number].font,
    buffer,
    features.map(([tag, value]) => new hb.Feature(tag, value)),
  );
  const positions = buffer.getGlyphPositions();
  const shaped = new Int32Array(5 * positions.length);
  buffer.getGlyphInfos().forEach(({ codepoint, cluster }, i) => {
    const { xAdvance, xOffset, yOffset } = positions[i];
    shaped.set([codepoint, cluster, xAdvance, xOffset, yOffset], 5 * i);
  });
  return shaped;
}

/** @type {number[]} */
let steps = [];
// HarfBuzz raises quadratic curves to cubic ones where only cubics are taken.
const tracer = new hb.DrawFuncs();
tracer.setMoveToFunc((x, y) => steps.push(0, x, y, 0, 0, 0, 0));
tracer.setLineToFunc((x, y) => steps.push(1, x, y, 0, 0, 0, 0));
tracer.setCubicToFunc((x1, y1, x2, y2, x, y) => steps.push(2, x1, y1, x2, y2, x, y));

/** @type {(tag: string) => number} */
const tagOf = (tag) => [...tag].reduce((bits, letter) => (bits << 8) | letter.charCodeAt(0), 0);

/**
 * The subsetter comes as HarfBuzz's own C functions.
 * @type {(c: Record<string, any>, bytes: Uint8Array, glyphs: Uint32Array, characters: Uint32Array) => Uint8Array}
 */
function subset(c, bytes, glyphs, characters) {
  const [writable, droppedTables] = [2, 3];
  const [noHinting, retainGlyphNumbers, notdefOutline] = [0x1, 0x2, 0x40];
  const copy = c.malloc(bytes.length);
  new Uint8Array(c.memory.buffer).set(bytes, copy);
  const blob = c.hb_blob_create(copy, bytes.length, writable, 0, 0);
  const face = c.hb_face_create(blob, 0);
  const input = c.hb_subset_input_create_or_fail();
  for (const glyph of glyphs) c.hb_set_add(c.hb_subset_input_glyph_set(input), glyph);
  for (const code of characters) c.hb_set_add(c.hb_subset_input_unicode_set(input), code);
  for (const table of ["GSUB", "GPOS", "GDEF"])
    c.hb_set_add(c.hb_subset_input_set(input, droppedTables), tagOf(table));
  c.hb_subset_input_set_flags(input, noHinting | retainGlyphNumbers | notdefOutline);
  const cut = c.hb_subset_or_fail(face, input);
  const result = c.hb_face_reference_blob(cut || c.hb_face_get_empty());
  const start = c.hb_blob_get_data(result, 0);
  const made = new Uint8Array(c.memory.buffer).slice(start, start + c.hb_blob_get_length(result));
  for (const each of [result, blob]) c.hb_blob_destroy(each);
  for (const each of [cut, face]) c.hb_face_destroy(each);
  c.hb_subset_input_destroy(input);
  c.free(copy);
  return made;
}

/** @type {(subsetter: Uint8Array) => Promise<Library>} */
export async function fonts(subsetter) {
  const { instance } = await WebAssembly.instantiate(/** @type {BufferSource} */ (subsetter));
  /** @type {Record<string, any>} */
  const c = instance.exports;
  c._initialize();
  return {
    openFont(bytes) {
      const font = new hb.Font(new hb.Face(new hb.Blob(bytes)));
      const capHeight = font.getMetricPositionWithFallback(hb.MetricsTag.CAP_HEIGHT);
      return Int32Array.of(opened.push({ bytes, font }) - 1, font.face.upem, capHeight);
    },
    characters: (_, number) => opened[number].font.face.collectUnicodes(),
    glyphFor: (_, number, code) => Int32Array.of(opened[number].font.nominalGlyph(code) ?? 0),
    advance: (_, number, glyph) => Int32Array.of(opened[number].font.glyphHAdvance(glyph)),
    postscriptName: (_, number) => opened[number].font.face.getName(6, "en") || "Font",
    shape,
    outline(_, number, glyph) {
      steps = [];
      opened[number].font.drawGlyph(glyph, tracer);
      return Float32Array.from(steps);
    },
    subset(bytes, number, glyphs) {
      const both = wordsOf(bytes);
      return subset(c, opened[number].bytes, both.subarray(0, glyphs), both.subarray(glyphs));
    },
  };
}
