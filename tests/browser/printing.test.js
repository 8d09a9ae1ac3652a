// Print options, downloads and their warnings.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { describe, it } from "node:test";
import { program, run } from "./support.js";
import { inTab, party, realm } from "./tab.js";

const endless = "On and on it goes. ".repeat(60);

describe("printing from the web page", () => {
  it("names all the text that a download cut, by the page's labels", () =>
    inTab(`${realm}&count=3`, async (tab) => {
      await tab.type("Secret", "𓀀");
      assert.match(await tab.page.locator("#warnings").textContent(), /“Secret” has characters/);
      await tab.turnTo(3);
      await tab.type("Name", endless);
      await tab.turnTo(2);
      await tab.page.getByRole("button", { name: /^Page 1.*has a warning/ }).waitFor();
      await tab.download("Download PDF");
      assert.match(await tab.notes(), /Page 1, .*“Secret” has.*Page 3, .*“Name” is too long/);
      assert.doesNotMatch(await tab.notes(), /king\./);
      await tab.button("Show").last().click();
      assert.equal(await tab.control("Name").inputValue(), endless);
    }));

  it("names a cut by the labels of its own card", () =>
    inTab(`${party}&layout=card`, async (tab) => {
      const { kind } = (await tab.sheets())[1].lore[0];
      const label = kind[0].toUpperCase() + kind.slice(1);
      await tab.choose("Sheet on this page", "2");
      await tab.type(label, endless);
      await tab.choose("Sheet on this page", "1");
      await tab.download("Download PDF");
      assert.match(await tab.notes(), new RegExp(`goblin 2: “${label}” is too long`));
    }));

  it("offers every print option, and prints as the command line does", () =>
    inTab("?make=loot&seed=browser&paper=a4", async (tab) => {
      const { print } = await (await fetch(`${tab.address}api/game`)).json();
      const folded = print.filter(({ name }) => !["layout", "paper", "theme"].includes(name));
      const visible = () => Promise.all(folded.map(({ label }) => tab.control(label).isVisible()));
      assert.ok(!(await visible()).includes(true));
      await tab.click("Print options");
      assert.ok(!(await visible()).includes(false));

      await tab.choose("Backs, flipped on edge", "Long");
      assert.equal(await tab.page.locator(".side").count(), 2);
      await tab.type("Bleed in mm", "3");
      await tab.tick("CMYK");
      await tab.type("PNG dots an inch", "50");
      await tab.choose("PDF writer", "Cairo");
      assert.match(await tab.problem(), /cannot write PDF with “CMYK”/);
      const flags = "loot 9 --seed browser --paper a4 --duplex long --bleed 3 --cmyk -q -o -";
      assert.ok(
        readFileSync(await tab.download("Download PDF")).equals(run(program, ...flags.split(" "))),
      );
      assert.match(
        run("pngcheck", await tab.download("This page as PNG")).toString(),
        /\(42\dx59\d/,
      );
      await tab.click("Realms");
      assert.deepEqual([await tab.problem(), await tab.status()], ["", ""]);
      await tab.choose("Backs, flipped on edge", "Long");
      assert.match(await tab.status(), /no backs/);
    }));

  it("downloads every page as PNG, backs too", () =>
    inTab("?make=loot&seed=browser&count=10&paper=a4&duplex=long&dpi=30", async (tab) => {
      const archive = await tab.download("Every page as PNG");
      const inside = (name) => join(dirname(archive), name);
      run("cmake", "-E", "chdir", dirname(archive), "cmake", "-E", "tar", "xf", archive);
      const flags = "loot 10 --seed browser --paper a4 --duplex long --dpi 30 -q -o";
      run(program, ...flags.split(" "), inside("own.png"));
      for (const page of ["1", "1-back", "2", "2-back"])
        assert.ok(
          readFileSync(inside(`loot-browser-${page}.png`)).equals(
            readFileSync(inside(`own-${page}.png`)),
          ),
        );
    }));

  it("takes paper of any size, and folds it", () =>
    inTab("?make=loot&seed=browser&count=3", async (tab) => {
      await tab.click("Print options");
      await tab.type("Paper of any size", "12x9in");
      await tab.choose("Fold", "Pocket");
      assert.equal(await tab.control("Paper").inputValue(), "12x9in");
      assert.match(String(run("pdfinfo", await tab.download("Download PDF"))), /864 x 648/);
    }));

  it("gives the players' map a name of its own", () =>
    inTab(`${realm}&dpi=30`, async (tab) => {
      const names = async () => [
        basename(await tab.download("Download PDF")),
        basename(await tab.download("This page as PNG")),
      ];
      assert.deepEqual(await names(), ["realm-browser.pdf", "realm-1-browser.png"]);
      await tab.choose("Layout", "Map");
      assert.deepEqual(await names(), ["realm-map-browser.pdf", "realm-map-1-browser.png"]);
    }));
});
