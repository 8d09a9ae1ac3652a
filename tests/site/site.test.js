// A published site as its visitors meet it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { gzipSync } from "node:zlib";
import { program, run, settled, startBrowser } from "../browser/support.js";
import { fromCommand, tabOf } from "../browser/tab.js";
import { host, listen, publish, source } from "./support.js";

const folder = publish("goblins");
const site = await host(folder);
const browser = await startBrowser();
after(() => (site.stop(), browser.close()));

const start = "?seed=visitor&count=3&paper=a4";
const textOf = (pdf) => run("pdftotext", pdf, "-").toString();
const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

// With empty storage. Nothing may go wrong, be missing, or come from elsewhere.
async function visit(address, steps, at = site) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
  context.setDefaultTimeout(120_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    const url = request.url().replace(/^blob:/, "");
    if (!url.startsWith(at.origin) && url !== address) faults.push(url);
  });
  try {
    const page = await context.newPage();
    await page.goto(address);
    if (address.startsWith(at.address)) await settled(page);
    await steps(tabOf(page));
    assert.deepEqual([...faults, ...at.missed], []);
  } finally {
    await context.close();
  }
}

describe("a published site", () => {
  const files = readdirSync(folder, { recursive: true })
    .map((path) => join(folder, path))
    .filter((path) => statSync(path).isFile())
    .map((path) => readFileSync(path));

  it("is at most 3.5 MB gzipped, and tells nothing of where it was made", () => {
    assert.ok(files.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0) <= 3_500_000);
    assert.ok(!files.some((bytes) => bytes.includes(source("src/"))));
  });

  it("carries its licences", () =>
    visit(site.address + start, async ({ page }) => {
      const address = await page.getByRole("link", { name: "Licences" }).evaluate((a) => a.href);
      const text = await (await fetch(address)).text();
      for (const name of [
        "Goblinpress",
        "Alegreya",
        "harfbuzzjs",
        "fflate",
        "linebreak",
        "bidi-js",
        "musl",
      ])
        assert.ok(text.includes(name), name);
    }));

  it("rolls, edits, keeps the work and prints it, and does so offline", async () => {
    const brief = await host(folder);
    await visit(
      brief.address + start,
      async (tab) => {
        assert.deepEqual(await tab.sheets(), fromCommand("goblins", "3", "--seed", "visitor"));
        await tab.type("Name", "Tabitha");
        await keptOffline(tab.page);
        brief.stop();
        await tab.reload();
        assert.equal(await tab.title(), "Tabitha");
        assert.match(textOf(await tab.download("Download PDF")), /Tabitha/);
        run("pngcheck", await tab.download("This page as PNG"));
      },
      brief,
    ).finally(brief.stop);
  });

  it("works in a frame on another site, and its link gives the same sheets", async () => {
    const frame = `<iframe src="${site.address + start}" width="1200" height="780"
      sandbox="allow-scripts allow-same-origin allow-downloads"></iframe>`;
    const outer = await listen((_, response) =>
      response.setHeader("Content-Type", "text/html").end(frame),
    );
    let link;
    await visit(`${outer.origin.replace("127.0.0.1", "localhost")}/`, async ({ page }) => {
      const inner = page.frames()[1];
      await settled(inner);
      await inner.getByLabel("Name", { exact: true }).fill("Framed");
      await page.keyboard.press("Enter");
      await settled(inner);
      const [file] = await Promise.all([page.waitForEvent("download"), inner.click("#pdf")]);
      assert.match(textOf(await file.path()), /Framed/);
      await settled(inner);
      await inner.click("#share");
      await inner.waitForFunction(() => document.getElementById("link").value);
      link = await inner.inputValue("#link");
    }).finally(outer.stop);
    await visit(link, async (tab) => assert.equal(await tab.title(), "Framed"));
  });

  it("plays a week of a season, and gives its kit", () =>
    visit(`${site.address}?make=session&seed=visitor&players=2&spares=0&realms=1`, async (tab) => {
      await tab.click("Start a season");
      await tab.click("Next week");
      assert.equal(await tab.problem(), "");
      const kit = await tab.download("Kit for playing online");
      assert.match(run("unzip", "-t", kit).toString(), /\.dd2vtt +OK/);
    }));

  it("tells how far a download is, stops it, and carries on", () =>
    visit(`${site.address}?seed=visitor&count=60`, async (tab) => {
      await tab.button("Every page as PNG").click();
      await tab.page.waitForFunction(() => document.querySelector("progress").position > 0);
      await tab.click("Cancel");
      assert.match(await tab.status(), /cancel/i);
      await tab.type("Name", "Still here");
      assert.match(await tab.text(), /Still here/);
    }));

  it("shows a designer's game alone, and a newer one once it is published", async () => {
    const own = await host(publish("own", "--pack", source("examples/grand-coo")));
    await visit(
      `${own.address}?seed=visitor`,
      async (tab) => {
        const title = () => tab.page.locator("#title").textContent();
        assert.equal(await tab.button("Goblins").count(), 0);
        const old = await title();
        await keptOffline(tab.page);
        run(
          program,
          "publish",
          "-q",
          "-o",
          join(folder, "../own"),
          "--pack",
          source("examples/night-ferry"),
        );
        await tab.page.evaluate(async () => {
          const changed = new Promise(
            (done) => (navigator.serviceWorker.oncontrollerchange = done),
          );
          await (await navigator.serviceWorker.getRegistration()).update();
          await changed;
        });
        const later = await tab.another(own.address);
        assert.notEqual(await later.page.locator("#title").textContent(), old);
        assert.equal(await later.problem(), "");
      },
      own,
    ).finally(own.stop);
  });
});
