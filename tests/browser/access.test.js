// The page by the keyboard alone, and under axe-core's rules.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { inTab, party, phone } from "./tab.js";
import { start, tour } from "./tour.js";
import { violations } from "./violations.js";

describe("the web page, for everyone", () => {
  for (const screen of [phone, { width: 1280, height: 800 }]) {
    it(`breaks none of axe-core's rules at ${screen.width} pixels`, () =>
      inTab(
        start,
        async (tab) => {
          const found = [];
          await tour(tab, async (view) => {
            for (const words of await violations(tab.page)) found.push(`${view}: ${words}`);
          });
          assert.deepEqual(found, []);
        },
        screen,
      ));
  }

  it("rolls, edits, locks, shares and downloads by the keyboard alone", () =>
    inTab(
      party,
      async (tab) => {
        const { page, press } = tab;
        const focused = () => page.evaluate(() => document.activeElement.id);
        async function reach(id, key = "Tab") {
          for (let presses = 0; (await focused()) !== id; presses++) {
            assert.ok(presses < 80, `the keyboard does not reach ${id}`);
            await page.keyboard.press(key);
          }
        }
        const first = await tab.title();
        await reach("roll");
        await press("Enter");
        assert.notEqual(await tab.title(), first);

        await reach("edit-name");
        await press("Control+a");
        await page.keyboard.type("Tabitha");
        await press("Enter");
        await reach("lock-portrait");
        await press("Space");
        assert.ok(await tab.pressed("Lock portrait"));

        await reach("share", "Shift+Tab");
        await press("Enter");
        await press("ArrowDown");
        await reach("link-copy");
        await press("Enter");
        await tab.shows("#link-status", "Copied.");
        const link = await page.evaluate(() => navigator.clipboard.readText());
        await press("Escape");
        assert.equal(await focused(), "share");

        await reach("pdf");
        const [file] = await Promise.all([page.waitForEvent("download"), press("Enter")]);
        assert.match(file.suggestedFilename(), /\.pdf$/);
        await tab.visit(new URL(link).hash);
        assert.deepEqual([await tab.title(), await tab.pages()], ["Tabitha", 1]);
      },
      { prepare: (context) => context.grantPermissions(["clipboard-read", "clipboard-write"]) },
    ));
});
