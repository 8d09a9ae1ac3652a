// A season: the crew from week to week, with no file to edit.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, it } from "node:test";
import { program, run, settled, startServer } from "./support.js";
import { folder, fromCommand, inTab } from "./tab.js";

const night = "?make=session&seed=browser&paper=a4&players=2&spares=1&realms=1";
const flags = "session --seed browser --players 2 --spares 1 --realms 1".split(" ");
const ofKind = (sheets, wanted) => sheets.filter(({ kind }) => kind === wanted);
const lootOf = ({ loot }) => loot.map(({ name }) => name);
const oddsOf = (sheets) => ofKind(sheets, "realm")[0].foes.map(({ wins }) => wins);
const crewOn = (tab) => tab.page.locator("#crew h3").allTextContents();

async function give(tab, verb, { name }, goblin) {
  await tab.control(`Who gets ${name}`).selectOption({ label: goblin.name });
  await tab.click(`${verb} ${name}`);
}

async function bury(tab, dead, spare) {
  await tab.control(`Bury ${dead.name}`).press("Enter");
  await tab.button(`Bring in ${spare.name}`).focus();
  await tab.press("Enter");
}

// Up to the end of the first night.
async function begun(tab) {
  await tab.click("Start a season");
  await tab.click("After the night");
  const sheets = await tab.sheets();
  const [realm] = ofKind(sheets, "realm");
  return { sheets, realm, goblins: ofKind(sheets, "goblin"), market: ofKind(sheets, "market")[0] };
}

describe("a season on the web page", () => {
  it("plays two weeks, and prints the second as the command line does for that crew", () =>
    inTab(night, async (tab) => {
      const { realm, market, goblins } = await begun(tab);
      const [first, second, spare] = goblins;
      const [ware] = market.wares;
      await give(tab, "Give", realm.prize.item, first);
      await give(tab, "Buy", ware.item, second);
      assert.match(
        await tab.notes(),
        new RegExp(`has ${second.gold} gold, .* costs ${ware.price}`),
      );
      await tab.click(`Share out the ${realm.prize.gold} gold from ${realm.name}`);
      await tab.control(`Price of ${ware.item.name}`).fill("15");
      await give(tab, "Buy", ware.item, second);
      await bury(tab, first, spare);
      await tab.click("Next week");
      await tab.reload();

      const file = await tab.download("Save as JSON");
      const sheets = await tab.sheets();
      const [heir, buyer, fresh] = ofKind(sheets, "goblin");
      assert.deepEqual([heir.name, heir.gold], [spare.name, 0]);
      assert.deepEqual(lootOf(heir).slice(-4), [...lootOf(first), realm.prize.item.name]);
      assert.deepEqual(buyer.loot, [...second.loot, ware.item]);
      assert.ok(Math.abs(buyer.gold - (second.gold + realm.prize.gold / 2 - 15)) < 1);
      assert.ok(fresh.number > spare.number);
      assert.deepEqual(sheets, fromCommand(...flags, "--week", "2", "--crew", file));
      assert.notDeepEqual(oddsOf(sheets), oddsOf(fromCommand(...flags, "--week", "2")));

      await tab.turnTo(3);
      assert.ok((await tab.text()).includes(ware.item.name));
      const pdf = await tab.download("Download PDF");
      assert.equal(basename(pdf), "session-week-2-browser.pdf");
      const typed = [...flags, "--week", "2", "--crew", file, "--paper", "a4", "-q", "-o", "-"];
      assert.ok(readFileSync(pdf).equals(run(program, ...typed)));
      const kit = run("unzip", "-p", await tab.download("Kit for playing online"), "*/goblin-2-*");
      assert.ok(kit.toString().includes(ware.item.base));
    }));

  it("loses nothing to a reroll, an undo, another week, a file or a new seed", () =>
    inTab(night, async (tab) => {
      const { realm, goblins } = await begun(tab);
      const [first, second, spare] = goblins;
      const prize = realm.prize.item;
      const holder = async () => ofKind(await tab.sheets(), "goblin")[1];
      await tab.control(`Who gets ${prize.name}`).selectOption({ label: second.name });
      await tab.button(`Give ${prize.name}`).dblclick({ delay: 300 });
      await settled(tab.page);
      const laden = await holder();
      assert.deepEqual(laden.loot, [...second.loot, prize]);
      await tab.click("Roll the rest");
      assert.deepEqual(await holder(), laden);
      await tab.click("Undo");
      await tab.click(`Take back ${prize.name}`);
      assert.deepEqual((await holder()).loot, second.loot);
      await tab.click("Undo");

      // A spare who has died is not dealt again.
      await bury(tab, first, spare);
      const next = ofKind(await tab.sheets(), "goblin")[2];
      await bury(tab, spare, next);
      assert.deepEqual(
        ofKind(await tab.sheets(), "goblin").map(({ number }) => number),
        [4, 2, 5],
      );
      await tab.type("Players", "1");
      await tab.type("Players", "2");
      assert.deepEqual((await holder()).loot, laden.loot);

      await tab.click("Pages to print");
      await tab.turnTo(5);
      await tab.type("Name", "Our Own Realm");
      await tab.click("Next week");
      assert.ok(await tab.page.locator("#shelf").isHidden());
      const file = await tab.download("Save as TOML");
      await tab.click("End the season");
      assert.deepEqual(await tab.sheets(), fromCommand(...flags));
      await tab.open(file);
      assert.equal(await tab.chosen("Week"), "2 of 6");
      await tab.choose("Week", "1");
      assert.equal(ofKind(await tab.sheets(), "realm")[0].name, "Our Own Realm");
      await tab.click("After the night");
      assert.equal(await tab.button(`Take back ${prize.name}`).count(), 1);

      await tab.type("Seed", "another");
      assert.deepEqual(await crewOn(tab), [next.name, second.name]);
      assert.deepEqual((await holder()).loot, laden.loot);
      assert.deepEqual(await tab.page.locator("#gone b").allTextContents(), [
        first.name,
        spare.name,
      ]);
      await tab.click("Map and ledger");
      assert.equal(await tab.control("Seed").inputValue(), "another");
      assert.equal(await tab.control("Realms").inputValue(), "1");
      assert.equal(await tab.problem(), "");
    }));

  it("gives a kept realm the crew's odds, and a link its week's crew", () =>
    inTab(`${night}&week=3`, async (tab) => {
      const old = await tab.sheets();
      assert.deepEqual(
        ofKind(old, "goblin").slice(0, 2),
        ofKind(fromCommand(...flags), "goblin").slice(0, 2),
      );
      await tab.turnTo(5);
      await tab.click("Reroll monster");
      await tab.type("Name", "Our Own Realm");
      await tab.click("Keep page 5");
      const [kept] = ofKind(await tab.sheets(), "realm");
      await tab.turnTo(2);
      await tab.type("Grit", "30");
      const file = await tab.download("Save as JSON");
      const odds = oddsOf(await tab.sheets());
      const [realm] = ofKind(await tab.sheets(), "realm");
      const story = ({ name, situation, map, inside, prize }) => [
        name,
        situation,
        map,
        inside,
        prize,
      ];
      assert.deepEqual(story(realm), story(kept));
      assert.notDeepEqual(odds, oddsOf([kept]));
      const typed = ["--week", "3", "--crew", file, "--set", `monster=${realm.rolls.monster}`];
      assert.deepEqual(odds.at(-1), oddsOf(fromCommand(...flags, ...typed)).at(-1));
      assert.ok(await tab.pressed("Keep page 5"));
    }));

  for (const width of [390, 1280]) {
    it(`fits ${width} pixels`, () =>
      inTab(
        `${night}&week=1`,
        async (tab) => {
          await tab.click("After the night");
          const measure = (selector, key) =>
            tab.page.locator(selector).evaluateAll((all, key) => all.map((each) => each[key]), key);
          assert.deepEqual(await measure("html", "scrollWidth"), [width]);
          if (width < 1280) return;
          const file = join(folder, "one.json");
          run(program, "goblins", "--seed", "one", "-q", "-o", file);
          await tab.open(file);
          assert.equal(new Set(await measure(".tab", "offsetTop")).size, 1);
        },
        { width },
      ));
  }

  it("is absent from a game that has none, and a mistake in one is named", async () => {
    const pack = join(folder, "muddled");
    mkdirSync(pack);
    const crew = 'type = "sheets"\nfor = ["session", "realm"]\nsheets.kind = "goblin"';
    const season = 'sheets.season = { step = "week", last = "years" }';
    writeFileSync(join(pack, "pack.toml"), `[option.crew]\n${crew}\n${season}\n`);
    const pigeons = new URL("../../examples/grand-coo", import.meta.url).pathname;
    for (const [path, search, mistake] of [
      [pigeons, "?make=flock", /^$/],
      [pack, night, /pack\.toml:5: this bundle has no integer option 'years'/],
    ]) {
      const server = await startServer("--pack", path);
      const steps = async (tab) => {
        assert.ok(await tab.page.locator("#season").isHidden());
        assert.match(await tab.mistakes(), mistake);
      };
      await inTab(search, steps, server).finally(server.stop);
    }
  });
});
