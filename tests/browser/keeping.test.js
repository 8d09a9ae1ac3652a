// What the user has made stays, and the page says only what happened.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { fromCommand, inTab, party, realm } from "./tab.js";

const tiers = ({ loot }) => loot.map(({ tier }) => tier);

describe("keeping work on the web page", () => {
  it("gives rerolled goblins new loot for a loot option, and nothing else", () =>
    inTab(party, async (tab) => {
      for (const name of ["Reroll name", "Reroll weapon", "Reroll page 2", "Keep page 3"])
        await tab.click(name);
      const old = await tab.sheets();
      await tab.click("Loot options");
      for (const tier of ["6", "5"]) {
        await tab.choose("Tier", tier);
        assert.match(await tab.status(), /left as it is, on 2 sheets/);
        const now = await tab.sheets();
        const butLoot = (sheets) => sheets.map((sheet) => ({ ...sheet, loot: [] }));
        assert.deepEqual(butLoot(now), butLoot(old));
        assert.deepEqual([now[0].loot[0], now[2]], [old[0].loot[0], old[2]]);
        assert.ok([...tiers(now[0]).slice(1), ...tiers(now[1])].every((each) => each >= 3));
      }
      // The new loot was rolled, so it does not count as an edit.
      await tab.click("Reroll page 2");
      assert.equal(await tab.notes(), "");
    }));

  it("leaves a rerolled card alone for a loot option", () =>
    inTab("?make=loot&seed=browser", async (tab) => {
      await tab.click("Reroll this one");
      const [card] = await tab.sheets();
      await tab.click("Loot options");
      await tab.type("Must be", "freezing");
      const [first, ...others] = await tab.sheets();
      assert.deepEqual(first, card);
      assert.deepEqual(
        others,
        fromCommand("loot", "9", "--seed", "browser", "--with", "freezing").slice(1),
      );
    }));

  it("keeps a rerolled map and monster for a new king", () =>
    inTab(realm, async (tab) => {
      await tab.click("Reroll monster");
      await tab.click("Reroll map");
      const [old] = await tab.sheets();
      await tab.choose("King", "Evil King");
      const [now] = await tab.sheets();
      assert.deepEqual([now.map.rows, now.rolls], [old.map.rows, { ...old.rolls, king: "evil" }]);
    }));

  it("sets kept goblins aside for a lower count, through Roll again, until they are discarded", () =>
    inTab(party, async (tab) => {
      await tab.click("Keep page 3");
      const kept = { ...(await tab.sheets())[2], seed: "browser" };
      await tab.type("How many", "2");
      await tab.click("Roll again");
      assert.match(
        await tab.page.locator("#shelf:visible").textContent(),
        /1 sheet of yours is set aside/,
      );
      await tab.type("How many", "3");
      assert.deepEqual((await tab.sheets())[2], kept);
      await tab.type("How many", "2");
      await tab.click("Discard");
      await tab.type("How many", "3");
      assert.equal(await tab.pressed("Keep page 3"), false);
    }));

  it("keeps a kept goblin, and its own seed, through a new seed", () =>
    inTab(party, async (tab) => {
      await tab.click("Keep page 1");
      const [kept] = await tab.sheets();
      await tab.type("Seed", "other");
      assert.match(await tab.status(), /left 1 sheet that you had kept/);
      assert.match(await tab.text(), /seed browser/);
      const others = fromCommand("goblins", "3", "--seed", "other").slice(1);
      assert.deepEqual(await tab.sheets(), [{ ...kept, seed: "browser" }, ...others]);
    }));

  it("stops a kept goblin's dice, and says why", () =>
    inTab(party, async (tab) => {
      await tab.click("Keep this one");
      const old = await tab.sheets();
      assert.equal(
        await tab.page.locator('#rows [id^="reroll-"][aria-disabled="false"]').count(),
        0,
      );
      await tab.click("Reroll name");
      assert.match(await tab.status(), /That is kept/);
      assert.deepEqual(await tab.sheets(), old);
    }));

  it("does not say Rerolled when a lock stopped the roll", () =>
    inTab(realm, async (tab) => {
      for (const [lock, die, label] of [
        ["Lock prize", "Reroll prize item", /“Prize” is locked/],
        ["Lock secret", "Reroll king", /“Secret” is locked/],
      ]) {
        await tab.click(lock);
        const old = await tab.sheets();
        await tab.click(die);
        assert.equal(await tab.status(), "");
        assert.match(await tab.problem(), label);
        assert.deepEqual(await tab.sheets(), old);
      }
    }));

  it("counts the sheets that it rerolled", () =>
    inTab(party, async (tab) => {
      await tab.click("Keep page 2");
      await tab.click("Roll the rest");
      assert.equal(await tab.status(), "Rerolled 2 of 3.");
    }));

  it("names an era in its box only as far as the sheets have it", () =>
    inTab(`${realm}&count=2&era=Ancient+Egypt`, async (tab) => {
      await tab.click("Reroll era");
      assert.equal(await tab.chosen("Era"), "Ancient Egypt (1 of 2)");
      await tab.choose("Era", "Ancient Egypt");
      assert.equal(await tab.chosen("Era"), "Ancient Egypt");
      assert.match(await tab.text(), /Pharaoh/);
      await tab.type("How many", "1");
      await tab.click("Reroll era");
      assert.equal(await tab.chosen("Era"), "Any");
      await tab.click("Keep this one");
      await tab.choose("Era", "Ancient Egypt");
      assert.deepEqual(
        [await tab.chosen("Era"), /left as it is/.test(await tab.status())],
        ["Any", true],
      );
    }));

  it("rerolls only the prizes from their page, and only the land from a map's", () =>
    inTab("?make=session&seed=browser&players=1&spares=0&realms=2", async (tab) => {
      const realms = async () => (await tab.sheets()).filter(({ kind }) => kind === "realm");
      const old = await realms();
      await tab.click("Reroll page 13");
      const now = await realms();
      now.forEach((sheet, index) => {
        assert.notDeepEqual(sheet.prize.item, old[index].prize.item);
        assert.deepEqual(
          { ...sheet, prize: { ...sheet.prize, item: old[index].prize.item } },
          old[index],
        );
      });
      await tab.click("Reroll page 5");
      const [first] = await realms();
      assert.notDeepEqual(first.map.rows, now[0].map.rows);
      assert.equal(first.situation, now[0].situation);
      assert.equal(await tab.button("Reroll page 12").count(), 0);
    }));

  it("shows which cards are kept", () =>
    inTab("?make=loot&seed=browser", async (tab) => {
      const old = await tab.sheets();
      await tab.click(`Keep ${old[4].item.name}`);
      assert.ok(await tab.pressed(`Keep ${old[4].item.name}`));
      assert.equal(await tab.page.locator('.padlocks [aria-pressed="true"]').count(), 1);
      assert.match(await tab.page.locator("#strip").textContent(), /1 of 9 kept/);
      assert.match(
        await tab.control("Sheet on this page").locator("option").nth(4).textContent(),
        /\(kept\)$/,
      );
      await tab.click("Roll the rest");
      assert.deepEqual((await tab.sheets())[4].item, old[4].item);
    }));
});
