// The web page, driven in Chromium by its labels.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { program, run, settled } from "./support.js";
import { folder, fromCommand, inTab, party } from "./tab.js";

// Between a canvas and a PNG, in levels of 255, once both are shrunk so that anti-aliasing is gone.
async function worstDifference(canvas, base64) {
  const png = new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]);
  const levels = async (source) => {
    const pen = new OffscreenCanvas(35, 50).getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, 35, 50);
    pen.drawImage(
      await createImageBitmap(source, { resizeWidth: 35, resizeHeight: 50, resizeQuality: "high" }),
      0,
      0,
    );
    return [...pen.getImageData(0, 0, 35, 50).data];
  };
  const [ours, theirs] = [await levels(canvas), await levels(png)];
  return Math.max(...ours.map((level, index) => Math.abs(level - theirs[index])));
}

describe("the web page", () => {
  it("shows a party at once, and its address rolls the same one anywhere", () =>
    inTab("", async (tab) => {
      const first = await tab.sheets();
      assert.equal(first.length, 4);
      await tab.click("Roll again");
      const second = await tab.sheets();
      const address = new URL(tab.page.url());
      assert.notDeepEqual(second, first);
      assert.deepEqual(
        second,
        fromCommand("goblins", "4", "--seed", address.searchParams.get("seed")),
      );
      await inTab(address.search, async (other) => assert.deepEqual(await other.sheets(), second));
    }));

  it("rerolls one field or one sheet, and undoes it", () =>
    inTab(party, async (tab) => {
      const old = await tab.sheets();
      const picture = await tab.picture();
      for (const field of ["name", "portrait"]) {
        await tab.click(`Reroll ${field}`);
        const [now, ...others] = await tab.sheets();
        assert.notDeepEqual(now[field], old[0][field]);
        assert.deepEqual([{ ...now, [field]: old[0][field] }, ...others], old);
        assert.notEqual(await tab.picture(), picture);
        assert.ok((await tab.text()).includes(now.name));
        await tab.click("Undo");
      }
      await tab.click("Reroll page 2");
      const rerolled = await tab.sheets();
      assert.deepEqual(
        rerolled.map((sheet, index) => sheet.name === old[index].name),
        [true, false, true],
      );
      await tab.page.keyboard.press("Control+z");
      assert.deepEqual(await tab.sheets(), old);
      await tab.click("Redo");
      assert.deepEqual(await tab.sheets(), rerolled);
    }));

  it("keeps what is locked, and rolls the rest", () =>
    inTab(party, async (tab) => {
      const old = await tab.sheets();
      for (const name of [
        "Lock portrait",
        `Lock ${old[0].lore[1].kind}`,
        "Keep page 3",
        "Roll the rest",
      ])
        await tab.click(name);
      const now = await tab.sheets();
      assert.deepEqual(
        [now[0].portrait, now[0].lore[1], now[2]],
        [old[0].portrait, old[0].lore[1], { ...old[2], _kept: true }],
      );
      assert.notEqual(now[0].name, old[0].name);
      assert.notEqual(now[1].name, old[1].name);
      await tab.type("How many", "1");
      await tab.type("How many", "5");
      assert.deepEqual((await tab.sheets()).slice(0, 3), now);
      assert.equal(await tab.pages(), 5);
    }));

  it("rerolls a realm around its locked era", () =>
    inTab("?make=realm&seed=browser&era=Ancient+Egypt", async (tab) => {
      assert.match(await tab.text(), /Pharaoh/);
      await tab.choose("Era", "Any");
      const [old] = await tab.sheets();
      await tab.click("Lock era");
      await tab.click("Reroll the rest");
      const [now] = await tab.sheets();
      assert.deepEqual(
        ["era", "monster", "king"].map((pin) => now.rolls[pin] === old.rolls[pin]),
        [true, false, false],
      );
      await tab.click("Reroll map");
      assert.notDeepEqual((await tab.sheets())[0].map.rows, now.map.rows);
    }));

  it("keeps an edit as text, through a reload and into the PDF that render gives", () =>
    inTab(`${party}&paper=letter&theme=ink-saver`, async (tab) => {
      const name = '<img src=x> "Žab" {n} *&*';
      await tab.page.locator('.spot[data-field="name"]').click();
      await tab.type("Name, on the page", name);
      await tab.type("Grit", "2.5");
      await tab.type("Gold", "77");
      await tab.control("Origin").fill("Thought better of it.");
      await tab.control("Origin").press("Escape");
      await tab.click("Loot");
      await tab.page.reload();
      await settled(tab.page);
      await tab.click("Goblins");
      assert.equal(await tab.page.getByRole("heading", { level: 2 }).textContent(), name);
      assert.equal(await tab.page.locator('img[src="x"]').count(), 0);
      assert.equal(await tab.control("Lock name").getAttribute("aria-pressed"), "true");
      assert.deepEqual((await tab.sheets())[0], {
        ...fromCommand("goblins", "--seed", "browser")[0],
        name,
        gold: 77,
        _locks: ["name", "gold"],
      });

      const pdf = await tab.download("Download PDF");
      const saved = await tab.download("Save as TOML");
      assert.ok(run("pdftotext", pdf, "-").toString().includes(name));
      const rendered = run(program, "render", saved, "-q", "-o", "-");
      assert.ok(readFileSync(pdf).equals(rendered));
      assert.match(run("pngcheck", await tab.download("This page as PNG")).toString(), /2550x3300/);
      await tab.click("Undo");
      assert.notEqual(await tab.control("Gold").inputValue(), "77");
    }));

  it("paints the page that poppler finds in the PDF", async () => {
    for (const kind of ["goblin", "realm", "loot"]) {
      await inTab(`?make=${kind}&seed=browser&paper=a4`, async (tab) => {
        const png = run(
          "pdftoppm",
          "-png",
          "-singlefile",
          "-r",
          "150",
          await tab.download("Download PDF"),
        );
        const worst = await tab.page
          .locator(".side > canvas")
          .evaluate(worstDifference, png.toString("base64"));
        assert.ok(worst < 45, `${kind} differs by ${worst}`);
      });
    }
  });

  it("shows the same pixels after repainting what changed as after painting it all", async () => {
    for (const [kind, fields] of [
      ["goblin", ["name", "portrait", "loot.1"]],
      ["realm", ["map", "name", "prize"]],
    ]) {
      await inTab(`?make=${kind}&seed=browser`, async (tab) => {
        for (const field of fields) {
          const before = await tab.picture();
          await tab.page.locator(`[id="reroll-${field}"]`).click();
          await settled(tab.page);
          const patched = await tab.picture();
          await tab.reload();
          assert.ok(patched !== before && patched === (await tab.picture()), `${kind} ${field}`);
        }
      });
    }
  });

  it("goes straight from one editor on the page to the next", () =>
    inTab(party, async (tab) => {
      await tab.page.locator('.spot[data-field="name"]').click();
      await tab.page.keyboard.type(" Jr");
      await tab.page.locator('.spot[data-field="origin"]').click({ delay: 400 });
      await tab.type("Origin, on the page", "Posted.");
      assert.match(await tab.text(), / JrPosted\./);
    }));

  it("has no die that cannot roll", async () => {
    for (const kind of ["goblin", "realm", "loot", "skirmish"]) {
      await inTab(`?make=${kind}&seed=browser&count=1`, async (tab) => {
        const dice = tab.page.locator('#rows > .row [id^="reroll-"]');
        assert.ok((await dice.count()) > 0);
        for (let index = 0; index < (await dice.count()); index++) {
          await dice.nth(index).click();
          await settled(tab.page);
          assert.equal(await tab.problem(), "");
        }
      });
    }
  });

  it("keeps words that were still being typed at a reload", () =>
    inTab(party, async (tab) => {
      await tab.control("Origin").fill("Half a thought");
      await tab.page.reload();
      await settled(tab.page);
      assert.match(await tab.text(), /Half a thought/);
    }));

  it("prints a whole session with its edits on the standees too", () =>
    inTab("?make=session&seed=browser&players=2&spares=0&realms=1", async (tab) => {
      await tab.page.getByRole("button", { name: /^Page 2/ }).click();
      await tab.type("Name", "Zedekiah");
      const pdf = await tab.download("Download PDF");
      assert.match(run("pdfinfo", pdf).toString(), new RegExp(`Pages: +${await tab.pages()}\n`));
      assert.equal(
        run("pdftotext", "-raw", pdf, "-")
          .toString()
          .match(/Zedekiah/g).length,
        3,
      );
      assert.ok(
        readFileSync(pdf).equals(
          run(program, "render", await tab.download("Save as JSON"), "-q", "-o", "-"),
        ),
      );
    }));

  it("grows a campaign's map for the weeks that are asked for", () =>
    inTab("?make=campaign&seed=browser&realms=1", async (tab) => {
      await tab.type("Weeks", "3");
      const text = run("pdftotext", "-raw", await tab.download("Download PDF"), "-").toString();
      assert.match(text, /The World Tree/);
      assert.match(text, /Week 3/);
      assert.doesNotMatch(text, /Week 4/);
    }));

  it("sets loot options and layouts, and explains what cannot be done", () =>
    inTab("?make=loot&seed=browser", async (tab) => {
      await tab.click("Loot options");
      await tab.choose("Tier", "4");
      await tab.type("Must be", "freezing");
      assert.deepEqual(
        await tab.sheets(),
        fromCommand("loot", "9", "--seed", "browser", "--tier", "4", "--with", "freezing"),
      );
      await tab.type("Must be", "frezing");
      assert.match(await tab.problem(), /did you mean 'Freezing'/);
      await tab.type("How many", "201");
      assert.match(await tab.problem(), /at most 200 sheets/);
      assert.equal(await tab.control("How many").inputValue(), "9");
      await tab.click("Goblins");
      await tab.choose("Layout", "Card");
      assert.equal(await tab.page.locator(".side").count(), 2);
      await tab.click("Rules");
      await tab.choose("Paper", "A5");
      assert.match(await tab.problem(), /it works on a4, letter, legal, a3 and tabloid/);
    }));

  it("opens a saved file, and names the line of a broken one", () =>
    inTab(party, async (tab) => {
      const { open } = tab;
      const released = new URL("../data/format1.json", import.meta.url).pathname;
      await open(released);
      assert.deepEqual((await tab.saved()).sheets, JSON.parse(readFileSync(released)).sheets);
      writeFileSync(join(folder, "broken.toml"), 'format = 1\nseed = "x\n');
      await open(join(folder, "broken.toml"));
      assert.match(await tab.problem(), /^broken.toml:2: /);
      assert.equal(await tab.pages(), 5);
    }));

  it("works by keyboard at a narrow width, with a name on every control", () =>
    inTab(
      party,
      async ({ page, control }) => {
        const name = await control("Name").inputValue();
        const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
        for (let presses = 0; presses < 60 && (await focused()) !== "Reroll name"; presses++)
          await page.keyboard.press("Tab");
        await page.keyboard.press("Enter");
        await settled(page);
        assert.notEqual(await control("Name").inputValue(), name);
        assert.equal(await focused(), "Reroll name");
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
        const tree = await page.locator("body").ariaSnapshot();
        assert.match(tree, /img "Preview of page 1: /);
        assert.doesNotMatch(tree, /- (button|img|textbox|spinbutton|combobox|checkbox)(?! ")/);
      },
      { width: 320 },
    ));
});
