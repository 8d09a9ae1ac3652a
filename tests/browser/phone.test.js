// The page on a phone's screen, measured.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { settled } from "./support.js";
import { inTab, party, phone, realm } from "./tab.js";
import { start, tour } from "./tour.js";

// A box to tick is pressed through its label.
function smallTargets() {
  const all = [...document.querySelectorAll("a, button, input, select, summary, textarea, .spot")]
    .filter((each) => each.checkVisibility() && getComputedStyle(each).pointerEvents !== "none")
    .map((each) => (["checkbox", "radio"].includes(each.type) ? each.labels[0] : each));
  return all
    .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 44)
    .map((each) => each.id || `${each.tagName} ${each.textContent}`);
}

const scrollingSideways = () =>
  [...document.querySelectorAll("html, body *")]
    .filter((each) => each.matches("html") || /auto|scroll/.test(getComputedStyle(each).overflowX))
    .filter((each) => each.scrollWidth > each.clientWidth)
    .map((each) => each.id || each.tagName);

// How much of its height is on the screen, and under neither the window on the page nor the buttons.
function shareInView(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  const peek = document.querySelector("#peek").getBoundingClientRect();
  const bar = document.querySelector("header .actions").getBoundingClientRect();
  return (Math.min(bottom, bar.top) - Math.max(top, peek.bottom)) / height;
}

// Whether the field's middle is on the screen, on the page itself or in the window on it.
function fieldInView(field) {
  const spot = document.querySelector(`.spot[data-field^="${field}"]`).getBoundingClientRect();
  const [x, y] = [spot.left + spot.width / 2, spot.top + spot.height / 2];
  const peek = document.querySelector("#peek");
  if (peek.hidden) return y > 0 && y < innerHeight;
  const side = document.querySelector(".side").getBoundingClientRect();
  const copy = peek.firstElementChild.getBoundingClientRect();
  const across = copy.left + ((x - side.left) / side.width) * copy.width;
  const down = copy.top + ((y - side.top) / side.height) * copy.height;
  return across > 0 && across < innerWidth && down > 0 && down < peek.offsetHeight;
}

describe("the web page on a phone", () => {
  it("has no target under 44 pixels, and nothing that scrolls sideways", () =>
    inTab(
      start,
      (tab) =>
        tour(tab, async (view) => {
          assert.deepEqual(await tab.page.evaluate(smallTargets), [], view);
          assert.deepEqual(await tab.page.evaluate(scrollingSideways), [], view);
          assert.equal(await tab.page.evaluate(() => innerWidth), phone.width, view);
        }),
      phone,
    ));

  it("opens on a line that says what to press, and a whole page", () =>
    inTab(
      party,
      async ({ page, click, title }) => {
        assert.match(await page.locator("#welcome").textContent(), /Roll goblins.*PDF/);
        assert.ok((await page.locator("#welcome").boundingBox()).height < 25);
        assert.equal(await page.locator(".side").evaluate(shareInView), 1);
        const first = await title();
        await click("Next page");
        assert.notEqual(await title(), first);
      },
      phone,
    ));

  it("shows what a die changed, and what was said of it", () =>
    inTab(
      realm,
      async (tab) => {
        const { page } = tab;
        const window = () => page.locator("#peek canvas").evaluate((canvas) => canvas.toDataURL());
        for (const [name, field] of [
          ["map", "map"],
          ["secret", "king.secret"],
          ["name", "name"],
        ]) {
          await tab.button(`Reroll ${name}`).tap();
          await settled(page);
          const before = await window();
          await tab.button(`Reroll ${name}`).tap();
          await settled(page);
          assert.ok(await page.evaluate(fieldInView, field), name);
          assert.notEqual(await window(), before);
          assert.equal(await tab.button(`Reroll ${name}`).evaluate(shareInView), 1);
          assert.equal(await page.locator("#status").evaluate(shareInView), 1);
        }
        await tab.visit("#sheets=1.cut");
        assert.equal(await page.locator("#problem").evaluate(shareInView), 1);
        await tab.click("Dismiss");
        assert.equal(await tab.problem(), "");
      },
      phone,
    ));
});

describe("the web page on a laptop", () => {
  it("has its tabs on one line, with a file and a link among them", () =>
    inTab(
      party,
      async (tab) => {
        await tab.open(await tab.download("Save as JSON"));
        await tab.visit(new URL(await tab.link()).hash);
        const tops = await tab.page
          .locator(".tab")
          .evaluateAll((all) => all.map((each) => each.offsetTop));
        assert.deepEqual([tops.length, new Set(tops).size], [10, 1]);
      },
      { width: 1280 },
    ));
});
