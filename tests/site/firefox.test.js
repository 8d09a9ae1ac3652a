// The site in Firefox: by the keyboard, under axe-core's rules, and held to the program.
import assert from "node:assert/strict";
import { after, describe, it } from "node:test";
import puppeteer from "puppeteer-core";
import { run, settled, startServer } from "../browser/support.js";
import { violations } from "../browser/violations.js";
import { Pair } from "./parity.js";
import { host, publish } from "./support.js";

const site = await host(publish("goblins"));
const server = await startServer();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath:
    process.env.FIREFOX ?? run("sh", "-c", "command -v firefox-esr").toString().trim(),
});
after(() => Promise.all([browser.close(), server.stop(), site.stop()]));
const page = await browser.newPage();
page.setDefaultTimeout(120_000);
await page.setViewport({ width: 1280, height: 800 });
await page.goto(`${site.address}?seed=fox&count=2`);
await settled(page);

const title = () => page.$eval("#sheet-title", (heading) => heading.textContent);

async function reach(id) {
  for (let presses = 0; (await page.evaluate(() => document.activeElement.id)) !== id; presses++) {
    assert.ok(presses < 80, `the keyboard does not reach ${id}`);
    await page.keyboard.press("Tab");
  }
}

describe("a published site, in Firefox", () => {
  it("gives what the program gives", async () => {
    const pair = new Pair(page, server);
    await pair.download(await pair.roll({ make: "session", seed: "fox", realms: 1 }), "pdf");
    const goblin = await pair.roll({ make: "goblin", seed: "fox" });
    await pair.download(goblin, "png", { dpi: 150 });
    await pair.download(goblin, "svg");
  });

  it("edits and shares by the keyboard alone, and breaks none of axe-core's rules", async () => {
    assert.deepEqual(await violations(page), []);
    await reach("share");
    await reach("edit-name");
    await page.keyboard.press("End");
    await page.keyboard.type(" of Foxes\n");
    await settled(page);
    const name = await title();
    assert.match(name, / of Foxes$/);

    await page.reload();
    await settled(page);
    await reach("share");
    await page.keyboard.press("Enter");
    const link = await (
      await page.waitForFunction(() => document.getElementById("link").value)
    ).jsonValue();
    assert.deepEqual(await violations(page), []);
    const stranger = await (await browser.createBrowserContext()).newPage();
    await stranger.goto(link);
    await settled(stranger);
    assert.equal(await stranger.$eval("#sheet-title", (heading) => heading.textContent), name);
  });

  it("opens offline", async () => {
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    const name = await title();
    site.stop();
    await page.reload();
    await settled(page);
    assert.equal(await title(), name);
  });
});
