// The engine in a browser gives what the program gives.
import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { run, settled, startBrowser, startServer } from "../browser/support.js";
import { Pair, sameFiles } from "./parity.js";
import { ask, host, publish, scratch, source } from "./support.js";

let browser;
before(async () => (browser = await startBrowser()));
after(() => browser.close());

function withGame(name, pack, cases) {
  describe(name, () => {
    const pair = new Pair();
    let site;
    before(async () => {
      const args = pack ? ["--pack", pack()] : [];
      site = await host(publish(name, ...args));
      pair.server = await startServer(...args);
      pair.page = await browser.newPage();
      await pair.page.goto(`${site.address}?seed=first`);
      await settled(pair.page);
    });
    after(() => Promise.all([pair.page?.close(), pair.server?.stop(), site?.stop()]));
    cases(pair);
  });
}

withGame("goblins", undefined, (pair) => {
  it("rolls the same sheets of every kind", async () => {
    for (const [make, count] of Object.entries({ goblin: 100, realm: 36, loot: 60, skirmish: 5 }))
      assert.equal((await pair.roll({ make, count, seed: "Ünï 猫" })).sheets.length, count);
    await pair.roll({ make: "campaign", seed: "twin" });
  });

  it("edits, rerolls and opens released files alike", async () => {
    const roll = { make: "realm", count: 2, seed: "twin" };
    const saved = await pair.roll(roll);
    await pair.same("reroll", {
      saved,
      roll,
      seed: "again",
      sheets: [{ place: 1, field: "era" }, { place: 2 }],
    });
    await pair.same("set", { saved, place: 2, changes: [{ field: "king.name", value: "ǆoë" }] });
    const text = readFileSync(source("tests/data/format1.toml"), "utf8");
    await pair.download(await pair.same("open", { name: "old.toml", text }), "pdf");
  });

  it("prints a last week's night, and saves it", async () => {
    const saved = await pair.roll({ make: "session", seed: "twin", week: 6 });
    for (const format of ["pdf", "toml", "md"]) await pair.download(saved, format);
  });

  it("prints forms, for a press, and as pictures", async () => {
    const saved = await pair.roll({ make: "goblin", count: 2, seed: "twin" });
    await pair.download(saved, "pdf", { fillable: true, paper: "letter", theme: "ink-saver" });
    await pair.download(saved, "pdf", { layout: "card", duplex: "long", cmyk: true, bleed: 3 });
    const asked = { saved, print: { backend: "cairo" } };
    assert.match(String((await ask(pair.page, "download", asked)).bytes), /^%PDF/);
    await pair.download(saved, "png");
    await pair.download(saved, "png", { layout: "token" }, { all: true });
    await pair.download(saved, "svg");
  });

  it("makes the same kit", async () => {
    const saved = await pair.roll({
      make: "session",
      seed: "twin",
      realms: 1,
      players: 1,
      spares: 0,
    });
    await pair.same("kit", { saved, bundle: "session", print: { paper: "a4" } }, ".zip");
  });

  it("refuses alike, and goes on", async () => {
    await pair.same("roll", { roll: { make: "goblin", count: 201 } }, ".json", 400);
    await pair.same("roll", { roll: { make: "realm", era: "Atlantis" } }, ".json", 400);
    for (const [name, text] of [
      ["a.json", "[".repeat(100_000)],
      ["a.toml", `a = ${"[".repeat(100_000)}`],
    ])
      await pair.same("open", { name, text }, ".json", 400);
    await pair.roll({ make: "goblin", seed: "after" });
  });

  it("would notice another page", async () => {
    for (const [format, print] of Object.entries({ pdf: {}, png: { dpi: 50 } })) {
      const files = [];
      for (const seed of ["a", "b"])
        files.push(await pair.download(await pair.roll({ make: "goblin", seed }), format, print));
      assert.throws(() => sameFiles(...files), assert.AssertionError);
    }
  });
});

for (const [name, make, print] of [
  ["night-ferry", "card", { duplex: "long", bleed: 3 }],
  ["mind-the-giant", "zine", { fold: "pocket" }],
  ["out-of-warranty", "robot", {}],
]) {
  withGame(
    name,
    () => source(`examples/${name}`),
    (pair) =>
      it("prints alike", async () => {
        const saved = await pair.roll({ make, seed: "twin" });
        await pair.download(saved, "pdf", print);
        await pair.download(saved, "png", { dpi: 60 }, { all: true });
      }),
  );
}

function packOfOddities() {
  const pack = join(scratch, "oddities-pack");
  for (const folder of ["tables", "templates", "fonts", "images"])
    mkdirSync(join(pack, folder), { recursive: true });
  cpSync("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", join(pack, "fonts/DejaVuSans.ttf"));
  const picture = ["-size", "90x60", "gradient:red-blue"];
  run("convert", ...picture, join(pack, "images/plain.jpg"));
  run("convert", ...picture, "-colorspace", "CMYK", join(pack, "images/press.jpg"));
  run(
    "convert",
    "-size",
    "90x60",
    "gradient:green-none",
    "-depth",
    "16",
    join(pack, "images/clear.png"),
  );
  writeFileSync(
    join(pack, "images/glow.svg"),
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 60">
       <radialGradient id="a"><stop stop-color="gold"/><stop offset="1" stop-color="navy"/></radialGradient>
       <g opacity=".6"><rect width="90" height="40" fill="url(#a)"/>
       <path d="M9 50h70" stroke="url(#a)" stroke-width="8"/><circle cx="20" cy="35" r="15"/></g></svg>`,
  );
  writeFileSync(join(pack, "pack.toml"), `[pack]\nname = "oddities"\nover = "base"\n`);
  writeFileSync(
    join(pack, "tables/sign.toml"),
    `[recipe.sign]\nname = "{upper('straße ǆ')}"\nwords = "Go שלום (עולם) 12 مرحبا بالعالم, cafe\\u0301 \\u00ADnow"\n`,
  );
  const pictures = ["plain.jpg", "press.jpg", "clear.png", "glow.svg"].map(
    (name) => `{ image = "images/${name}", height = "50mm" }`,
  );
  writeFileSync(
    join(pack, "templates/sign.toml"),
    `[theme.color]\nfallback = ["DejaVuSans.ttf"]\n
     [layout.sign.page]\nbody = { column = [{ text = "{name} {words}" }, ${pictures}] }\n`,
  );
  return pack;
}

withGame("oddities", packOfOddities, (pair) =>
  it("prints other scripts and every sort of picture alike", async () => {
    const saved = await pair.roll({ make: "sign", seed: "twin" });
    for (const theme of ["color", "ink-saver"]) await pair.download(saved, "pdf", { theme });
    await pair.download(saved, "png", { dpi: 100 });
    await pair.download(saved, "svg");
  }),
);
