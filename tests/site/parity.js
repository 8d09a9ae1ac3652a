// Holds what a site gives to what `serve` gives for the same call.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { run } from "../browser/support.js";
import { ask, scratch } from "./support.js";

// Of the picture's pixels, once both are blurred enough to hide how edges are smoothed.
function shareUnlike(one, other) {
  const flat = (file) => ["(", file, "-background", "#f0f", "-flatten", "-resize", "300x300", ")"];
  const unlike = ["-compose", "difference", "-composite", "-separate", "-evaluate-sequence", "max"];
  const share = ["-threshold", "20%", "-format", "%[fx:mean]", "info:"];
  return Number(run("convert", ...flat(one), ...flat(other), ...unlike, ...share));
}

function samePictures(ours, theirs) {
  const size = (file) => run("identify", "-format", "%wx%h %x %A", file).toString();
  assert.equal(size(ours), size(theirs));
  assert.ok(shareUnlike(ours, theirs) < 0.0005, `${ours} differs in ${shareUnlike(ours, theirs)}`);
}

function sameFolders(ours, theirs) {
  const files = (folder) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => extname(name))
      .sort();
  assert.deepEqual(files(ours), files(theirs));
  assert.ok(files(ours).length > 0);
  for (const name of files(ours)) sameFiles(join(ours, name), join(theirs, name));
}

const comparers = {
  ".png": samePictures,
  ".pdf"(ours, theirs) {
    run("qpdf", "--check", ours);
    const text = (file) => run("pdftotext", "-layout", file, "-").toString();
    assert.equal(text(ours), text(theirs));
    const inner = (file) => {
      const { outlines, acroform } = JSON.parse(
        run("qpdf", "--json", "--json-key=outlines", "--json-key=acroform", file),
      );
      const titles = ({ title, destpageposfrom1, kids }) => [
        title,
        destpageposfrom1,
        kids.map(titles),
      ];
      return [
        outlines.map(titles),
        acroform.fields.map(({ fullname, value }) => [fullname, value]),
      ];
    };
    assert.deepEqual(inner(ours), inner(theirs));
    const pages = (file) => {
      const folder = mkdtempSync(join(scratch, "pages-"));
      run("pdftoppm", "-png", "-r", "40", file, join(folder, "page"));
      return folder;
    };
    sameFolders(pages(ours), pages(theirs));
  },
  ".svg"(ours, theirs) {
    for (const file of [ours, theirs]) run("rsvg-convert", "-w", "400", "-o", `${file}.png`, file);
    samePictures(`${ours}.png`, `${theirs}.png`);
  },
  ".zip"(ours, theirs) {
    for (const file of [ours, theirs]) run("unzip", "-q", file, "-d", `${file}-files`);
    sameFolders(`${ours}-files`, `${theirs}-files`);
  },
  ".dd2vtt"(ours, theirs) {
    const [one, other] = [ours, theirs].map((file) => {
      const { image, ...rest } = JSON.parse(readFileSync(file));
      writeFileSync(`${file}.png`, Buffer.from(image, "base64"));
      return rest;
    });
    assert.deepEqual(one, other);
    samePictures(`${ours}.png`, `${theirs}.png`);
  },
};

export function sameFiles(ours, theirs) {
  const compare = comparers[extname(ours)];
  if (compare) return compare(ours, theirs);
  assert.equal(readFileSync(ours, "utf8"), readFileSync(theirs, "utf8"));
}

export class Pair {
  constructor(page, server) {
    Object.assign(this, { page, server });
  }

  // Gives the site's answer, which must be like the server's as a file with that extension.
  async same(job, asked, extension = ".json", status = 200) {
    const [ours, response] = await Promise.all([
      ask(this.page, job, asked),
      fetch(`${this.server.address}api/${job}`, {
        method: "POST",
        headers: { Accept: "application/json" },
        body: JSON.stringify(asked),
      }),
    ]);
    assert.deepEqual(
      [ours.status, response.status],
      [status, status],
      String(ours.bytes.subarray(0, 400)),
    );
    const folder = mkdtempSync(join(scratch, "pair-"));
    const files = ["site", "program"].map((name) => join(folder, name + extension));
    writeFileSync(files[0], ours.bytes);
    writeFileSync(files[1], Buffer.from(await response.arrayBuffer()));
    sameFiles(...files);
    return extension === ".json" ? JSON.parse(ours.bytes) : files[0];
  }

  roll(roll) {
    return this.same("roll", { roll });
  }

  download(saved, format, print = {}, more = {}) {
    const asked = { saved, format, print: { paper: "a4", ...print }, ...more };
    return this.same("download", asked, more.all ? ".zip" : `.${format}`);
  }
}
