// The page follows a pack as it is saved.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { program, run, startServer } from "./support.js";
import { folder, inTab } from "./tab.js";

// The steps get the starter pack's tab, and `change(part, from, to)`, which saves a file at one go.
async function withPack(steps) {
  const home = mkdtempSync(join(folder, "pack-"));
  const pack = join(home, "pack");
  const change = (part, from, to) => {
    const path = join(pack, part, "hero.toml");
    writeFileSync(join(home, "next"), readFileSync(path, "utf8").replaceAll(from, to));
    renameSync(join(home, "next"), path);
  };
  run(program, "new", pack, "-q");
  const server = await startServer("--pack", pack);
  await inTab("?make=hero&seed=browser", (tab) => steps(tab, change, pack), server).finally(
    server.stop,
  );
}

const mended = (tab) => tab.page.locator("#mistakes").waitFor({ state: "hidden" });

describe("the web page with a pack", () => {
  it("follows its templates and tables, and shows a file that cannot be read", () =>
    withPack(async (tab, change) => {
      const name = await tab.control("Name").inputValue();
      change("templates", "The prophecy was vague", "The oracle had a cold");
      await tab.shows("#transcript", "The oracle had a cold");
      change("tables", "[table.hobby]", "broken = [\n[table.hobby]");
      await tab.shows("#mistakes", /hero.toml:\d+: /);
      change("tables", "broken = [\n", "");
      change("tables", "{hero_name} the", "Sir {hero_name} the");
      await tab.shows("#transcript", `Sir ${name}`);
      assert.equal(await tab.page.getByRole("alert").count(), 0);
    }));

  it("paints its pictures, and follows them", () =>
    withPack(async (tab, _change, pack) => {
      const shows = (color) =>
        tab.page.waitForFunction(
          (wanted) =>
            [...document.querySelectorAll("canvas")].some(
              (canvas) => canvas.getContext("2d").getImageData(2, 2, 1, 1).data.join() === wanted,
            ),
          color,
        );
      const picture = join(pack, "images", "sky.png");
      mkdirSync(join(pack, "images"));
      run("convert", "-size", "8x8", "xc:blue", picture);
      writeFileSync(
        join(pack, "templates", "sky.toml"),
        '[layout.hero.page]\nadd = true\nbody = { behind = "images/sky.png" }',
      );
      await shows("0,0,255,255");
      run("convert", "-size", "8x8", "xc:red", join(pack, "next.png"));
      renameSync(join(pack, "next.png"), picture);
      await shows("255,0,0,255");
    }));

  it("follows its tables around what a die rolled", () =>
    withPack(async (tab, change) => {
      await tab.click("Reroll name");
      await tab.click("Reroll belongings 1");
      const [old] = await tab.sheets();
      change("tables", "{d6 + 2}", "{d6 + 20}");
      await tab.shows("#status", /have followed it. What you rolled, typed or kept stays/);
      change("tables", old.belongings[1].name, "Left Boot");
      await tab.shows("#transcript", "Left Boot");
      const [now] = await tab.sheets();
      assert.deepEqual(
        [now.name, now.luck, now.belongings[0]],
        [old.name, old.luck + 18, old.belongings[0]],
      );
    }));

  it("shows a whole deck, and follows its spreadsheet as it grows", async () => {
    const home = mkdtempSync(join(folder, "deck-"));
    const save = (name, text) => {
      writeFileSync(join(home, "next"), text);
      renameSync(join(home, "next"), join(home, name));
    };
    for (const part of ["tables", "templates"]) mkdirSync(join(home, part));
    save("tables/t.toml", 'deck.card = { file = "cards.csv", copies = "qty" }');
    save("templates/t.toml", 'layout.card.card = { size = "2in", body.text = "{name}" }');
    save("tables/cards.csv", "Name,Qty\nTurnip,2\nGoose,1\n");
    const server = await startServer("--pack", home);
    const steps = async (tab) => {
      await tab.shows("#transcript", "Goose");
      assert.equal(await tab.page.locator("#reroll-name").count(), 0);
      save("tables/cards.csv", 'Name,Qty\nTurnip,2\n"Goo');
      await tab.shows("#mistakes", /cards.csv:3: a quote is never closed/);
      save("tables/cards.csv", "Name,Qty\nTurnip,2\nGoose,1\nCheese,2\n");
      await tab.shows("#transcript", "Cheese");
      await mended(tab);
      assert.equal((await tab.sheets()).length, 5);
    };
    await inTab("?make=card", steps, server).finally(server.stop);
  });

  it("does not say that a kept sheet followed", () =>
    withPack(async (tab, change) => {
      await tab.click("Keep this one");
      change("tables", "{d6 + 2}", "{d6 + 20}");
      await tab.shows("#status", "The pack changed");
      assert.doesNotMatch(await tab.status(), /followed/);
    }));

  it("shows a mistake through a reload and other work, until it is mended", () =>
    withPack(async (tab, change) => {
      for (const mistake of ["{d6 + lcuk}", "{d6 / 'two'}"]) {
        change("tables", "{d6 + 2}", mistake);
        await tab.shows("#mistakes", /hero.toml:\d+: /);
        await tab.reload();
        await tab.click("Lock name");
        assert.match(await tab.mistakes(), /hero.toml:\d+: /);
        change("tables", mistake, "{d6 + 2}");
        await mended(tab);
      }
    }));

  it("names a mistake in an entry that was not drawn", () =>
    withPack(async (tab, change) => {
      change("tables", "Competitive napping.", "Competitive {naping}.");
      await tab.shows("#mistakes", /hero.toml:\d+: .*naping/);
    }));

  it("names each sort of mistake in web_page, and still works", () =>
    withPack(async (tab, change) => {
      let last = "";
      change("tables", "[table.hobby]", "[values.web_page.hero]\n# here\n[table.hobby]");
      for (const [line, named] of [
        ['rows = [{ field = "nmae" }]', /'nmae'.*did you mean 'name'/],
        ['rows = [{ field = "name", lable = "Called" }]', /'lable'/],
        ['rows = [{ field = "belongings", edit = ["ntoe"] }]', /'ntoe'/],
        ['rows = [{ field = "name", picture = "face" }]', /no picture 'face'/],
        ['rows = "name"', /list/],
        ['shows = { crad = "name" }', /no layout 'crad'/],
      ]) {
        change("tables", `${last}# here`, `${line}# here`);
        last = line;
        await tab.shows("#mistakes", named);
        assert.match(await tab.mistakes(), /hero.toml:\d+: /);
        await tab.click("Roll again");
        assert.equal(await tab.problem(), "");
      }
    }));

  it("drops the tab of a kind that is renamed, and has its sheets if it comes back", () =>
    withPack(async (tab, change) => {
      const rename = (from, to) => {
        change("tables", `recipe.${from}]`, `recipe.${to}]`);
        change("templates", `layout.${from}.`, `layout.${to}.`);
        return tab.shows("#tabs button", new RegExp(`^${to}$`, "i"));
      };
      await tab.type("Name", "Sir Stays");
      await rename("hero", "knight");
      assert.equal(await tab.button("Hero").count(), 0);
      await tab.reload();
      await tab.click("Knight");
      assert.equal(await tab.problem(), "");
      await rename("knight", "hero");
      await tab.click("Hero");
      assert.equal(await tab.control("Name").inputValue(), "Sir Stays");
    }));
});
