// Links that carry sheets, and addresses that carry only options.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { program, run, startServer } from "./support.js";
import { folder, fromCommand, inTab, party } from "./tab.js";

// Made by the first release that had links. It must always open.
const released =
  "#sheets=1.eJxtkDFOxEAMRa8y-i3DamGhYEoKWoqtEFqhCXE2oyR25HFYoVUkrsFhKLkIJ0GTFdBQ-z_7fR_RiA7REC48MlGNAJso1_EVHrklsozweESXuMx6EYMHT0NFukDJaEA4guNACPj8iNXX23t2933ttqMIw__Apok7KnwVcwlvLXHnbmWo4GGpbLz00GiJ9wg3HtFMUzUZnSRyL4aASnjKxeJ08mwDj0Hq1CTSXFymXICNx0HUWoTNep53_2aufzNX69mDmoael8Y7j6j2J72qTpYsVm7e9UTukKyVyZxK3yfer9yDTOoaTcR1dlHJCTtrKamTA6-wSDyNmtiKwRjH0hg9mZGWD7S0FErcnef4Qop5_gbALYtA";

const hashOf = (link) => new URL(link).hash;
const textIn = (link) => inflateSync(Buffer.from(link.split("=1.")[1], "base64url")).toString();
const packed = (text) => `#sheets=1.${deflateSync(text).toString("base64url")}`;
const addressIn = (tab) => tab.page.evaluate(() => location.search + location.hash);
const wordsIn = (pdf) => run("pdftotext", "-raw", pdf, "-").toString();

describe("a link", () => {
  it("gives the same sheets and print options after rerolls and edits", async () => {
    let link, saved;
    await inTab(`${party}&paper=letter&layout=half`, async (tab) => {
      await tab.click("Reroll portrait");
      await tab.type("Name", '<img src=x> "Žab"');
      [link, saved] = [await tab.link(), await tab.saved()];
      await tab.click("Share");
      assert.ok(await tab.page.getByText("works on this computer only").isVisible());
    });
    await inTab(`?fbclid=1${hashOf(link)}&later=2`, async (tab) => {
      assert.deepEqual(await tab.saved(), saved);
      assert.equal(await tab.page.locator('img[src="x"]').count(), 0);
      await tab.reload();
      assert.ok((await addressIn(tab)).startsWith(hashOf(link)));
      assert.equal(await tab.button("Undo").getAttribute("aria-disabled"), "true");
      await tab.click("Reroll gold");
      assert.match(await addressIn(tab), /#unshared=/);
    });
  });

  it("of the first release opens in an open tab, and loses no work", () =>
    inTab(party, async (tab) => {
      await tab.type("Name", "Mine");
      await tab.open(await tab.download("Save as JSON"));
      await tab.visit(`${released}).`);
      assert.equal(await tab.title(), "Žab’s Old Spoon");
      assert.deepEqual(await Promise.all(["Paper", "Theme"].map(tab.chosen)), [
        "Letter",
        "Ink saver",
      ]);
      await tab.type("Item name", "Polished");
      await tab.visit(released);
      assert.match(await tab.status(), /Undo brings back/);
      await tab.click("Undo");
      assert.equal(await tab.title(), "Polished");
      for (const name of ["Goblins", "Saved file"]) {
        await tab.page.locator(".tab", { hasText: name }).click();
        await tab.shows("#sheet-title", "Mine");
      }
    }));

  it("to one goblin has no seed, and can still be rerolled", () =>
    inTab(party, async (tab) => {
      await tab.click("Reroll page 2");
      await tab.turnTo(2);
      const words = await tab.text();
      const link = await tab.link("This goblin");
      assert.doesNotMatch(textIn(link), /browser|luck|_roll/);
      assert.ok(link.length < 2000);
      await tab.visit(hashOf(link));
      assert.equal(await tab.text(), words.replace(/seed \S+/, "seed hidden"));
      await tab.click("Reroll name");
      assert.deepEqual([await tab.status(), await tab.problem()], ["Rerolled.", ""]);
    }));

  it("to the players' map has no secret, and prints that map", async () => {
    const flags = ["realm", "--seed", "tuesday", "--start", "4"];
    const [{ map }] = fromCommand(...flags);
    assert.ok(map.spurs.length > 0, "this realm should have a lair");
    let link;
    await inTab("?make=realm&seed=tuesday&count=4&paper=a4&layout=map", async (tab) => {
      await tab.turnTo(4);
      await tab.click("Share");
      link = await tab.page.locator("#link").inputValue();
    });
    const { sheets, ...file } = JSON.parse(textIn(link));
    const [{ map: shared, era, ...rest }] = sheets;
    const keys = (record) => Object.keys(record).sort().join(" ");
    assert.deepEqual(
      [file.seed, keys(file), keys(rest), keys(era)],
      ["hidden", "_print format seed", "_only kind name number", "art name"],
    );
    assert.doesNotMatch(textIn(link), /tuesday|lair|aside/i);
    assert.deepEqual(shared.spurs, []);
    assert.equal(shared.legs.length, map.trails.length);
    assert.deepEqual(
      [...new Set(shared.sites.map(keys))],
      ["art column label lies name row square"],
    );
    const walked = shared.trails.join(" ").split(" ");
    shared.rows.forEach((row, index) => {
      for (const { index: column } of row.matchAll(/=/g))
        assert.ok(walked.includes("ABCDEFGHJKLM"[index] + (column + 1)));
    });

    await inTab(hashOf(link), async (tab) => {
      const printed = run(
        "sh",
        "-c",
        '"$0" "$@" | pdftotext -raw - -',
        program,
        ...flags,
        ..."--layout map --paper a4 -q -o -".split(" "),
      );
      assert.equal(
        wordsIn(await tab.download("Download PDF")),
        printed.toString().replace("tuesday", "hidden"),
      );
      assert.equal(await tab.page.locator("main .die, main .lock, #set-layout").count(), 0);
      await tab.click("Roll again");
      await tab.download("This page as PNG");
      await tab.open(await tab.download("Save as TOML"));
      await tab.choose("Theme", "Ink saver");
      assert.deepEqual([await tab.problem(), await tab.notes()], ["", ""]);
    });
  });

  it("carries a season on, unless the visitor has one", async () => {
    const night = "?make=session&players=1&spares=0&realms=1&week=1&seed=";
    let link;
    await inTab(`${night}browser`, async (tab) => {
      await tab.click("Next week");
      link = await tab.link();
    });
    await inTab(hashOf(link), async (tab) => {
      assert.equal(await tab.chosen("Week"), "2 of 6");
      await tab.type("Seed", "mine");
      await tab.visit(hashOf(link));
      assert.match(await tab.status(), /Your own season is untouched/);
      await tab.click("Whole session");
      assert.equal(await tab.control("Seed").inputValue(), "mine");
    });
  });

  it("gives way to a file where it would be too long", () =>
    inTab("?make=goblin&seed=browser&count=90", async (tab) => {
      await tab.click("Share");
      await tab.shows("#link-status", "too much for a link");
      assert.equal(await tab.button("Copy link").count(), 0);
      const { sheets } = JSON.parse(readFileSync(await tab.download("Save as a file")));
      assert.equal(sheets.length, 90);
    }));

  it("is left selected where the clipboard is forbidden", () =>
    inTab(party, async (tab) => {
      await tab.page.evaluate(() => {
        navigator.clipboard.writeText = () => Promise.reject(new Error("forbidden"));
        document.execCommand = () => false;
      });
      await tab.click("Share");
      await tab.click("Copy link");
      await tab.shows("#link-status", "Copy it from the box");
      assert.ok(
        await tab.page
          .locator("#link")
          .evaluate((box) => box.selectionEnd - box.selectionStart === box.value.length),
      );
    }));

  it("that cannot be opened says why, and leaves the visitor's sheets", () =>
    inTab(party, async (tab) => {
      const name = await tab.title();
      const file = JSON.parse(textIn(released));
      const altered = (change) => packed(JSON.stringify({ ...file, ...change }));
      for (const [hash, why] of [
        [released.slice(0, -9), /cut off or damaged/],
        [`${released.slice(0, 99)}AAAA${released.slice(103)}`, /cut off or damaged/],
        ["#sheets=", /cut off or damaged/],
        [packed("[1]"), /cut off or damaged/],
        [released.replace("=1.", "=2."), /newer Goblinpress/],
        [packed(" ".repeat(9 << 20)), /over 8 MB/],
        [
          packed(`{"sheets":${"[".repeat(50_000)}${"]".repeat(50_000)}}`),
          /damaged|cannot be opened/,
        ],
        [altered({ sheets: Array(201).fill(file.sheets[0]) }), /at most 200 sheets/],
        [altered({ sheets: [{ kind: "dragon", number: 1 }] }), /cannot be opened here.*dragon/],
      ]) {
        await tab.visit(hash);
        assert.match(await tab.problem(), why);
        assert.equal(await tab.title(), name);
      }
      await tab.visit(altered({ _print: { theme: "neon", paper: "letter", later: true } }));
      assert.match(await tab.problem(), /^“theme=neon” was left out[^\n]*$/);
      assert.deepEqual(
        [await tab.title(), await tab.chosen("Paper")],
        ["Žab’s Old Spoon", "Letter"],
      );
    }));
});

describe("a pack's share", () => {
  it("is named as a mistake if its layout cannot print from it", async () => {
    const pack = join(folder, "stingy");
    mkdirSync(join(pack, "tables"), { recursive: true });
    const share = '[values.web_page.loot.shares.name]\nlabel = "Its name"\nlayout = "card"';
    writeFileSync(join(pack, "tables/web.toml"), `${share}\nkeep = ["item.name"]\n`);
    const server = await startServer("--pack", pack);
    try {
      const { mistakes } = await (await fetch(`${server.address}api/game`)).json();
      assert.match(mistakes[0].text, /web.toml:3: this share keeps too little for its layout/);
    } finally {
      await server.stop();
    }
  });
});

describe("an address", () => {
  it("warns a stranger when it leaves out rerolls or a file, but not its owner", () =>
    inTab(party, async (tab) => {
      const plain = await addressIn(tab);
      assert.doesNotMatch(plain, /#/);
      await tab.click("Reroll name");
      const addresses = [await addressIn(tab)];
      await tab.reload();
      assert.equal(await tab.problem(), "");
      await tab.open(await tab.download("Save as JSON"));
      addresses.push(await addressIn(tab));
      for (const address of addresses)
        await inTab(address, async (other) =>
          assert.match(await other.problem(), /not the sheets that this address was copied from/),
        );
    }));

  it("has its unknown parameters ignored, and its unusable ones named", async () => {
    await inTab(
      "?utm_source=x&make=loot&count=lots&seed=browser&tier=2&era=egypt&paper=letter&theme=neon",
      async (tab) => {
        assert.deepEqual((await tab.problem()).match(/^“.*?”/gm), [
          "“count=lots”",
          "“era=egypt”",
          "“theme=neon”",
        ]);
        assert.deepEqual(
          await tab.sheets(),
          fromCommand("loot", "9", "--seed", "browser", "--tier", "2"),
        );
        assert.equal(await tab.chosen("Paper"), "Letter");
      },
    );
    await inTab("?make=dragon&seed=browser", async (tab) => {
      assert.match(await tab.problem(), /“make=dragon” was left out/);
      assert.equal(await tab.title(), fromCommand("goblins", "--seed", "browser")[0].name);
    });
  });
});
