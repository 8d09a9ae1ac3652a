// Times a published site in Chromium, beside the program. It prints rows for docs/performance.md,
// and passes or fails nothing.
import { join } from "node:path";
import { program, run, settled, startBrowser } from "../browser/support.js";
import { median, timeClick } from "../browser/timing.js";
import { host, publish, scratch } from "./support.js";

const site = await host(publish("goblins"));
const browser = await startBrowser();
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
await page.addInitScript(() => {
  new MutationObserver(() => {
    if (document.getElementById("transcript")?.firstChild) window.firstShown ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
});
const open = async (seed) => (await page.goto(`${site.address}?seed=${seed}`), settled(page));
await open("benchmark");
await page.waitForFunction(() => navigator.serviceWorker.controller);

const goblins = (...args) => {
  const start = performance.now();
  run(
    program,
    "goblins",
    ...args,
    "--seed",
    "benchmark",
    "--jobs",
    "1",
    "-q",
    "-o",
    join(scratch, "a.pdf"),
  );
  return performance.now() - start;
};

async function row(work, runs, timed, beside, theirs) {
  const times = [[], []];
  for (let i = 0; i < runs; i++) {
    await page.waitForTimeout(400);
    times[0].push(await timed(i));
    await page.waitForTimeout(400);
    times[1].push(theirs());
  }
  const [web, native] = times.map(median);
  console.log(
    `| ${work} | ${web} ms | ${beside} | ${native} ms | ${(web / native).toFixed(1)} × |`,
  );
}

const one = "one goblin to PDF";
await row(
  "the first goblin on screen, from a cached load",
  7,
  async (i) => (await open(`load-${i}`), page.evaluate(() => window.firstShown)),
  one,
  goblins,
);
await row(
  "a goblin's portrait, from click to new preview",
  21,
  () => page.evaluate(timeClick, "reroll-portrait"),
  one,
  goblins,
);
const hundred = () =>
  page.evaluate(async () => {
    const api = await import(new URL("api.js", location.href));
    const saved = await api.roll({ make: "goblin", count: 100, seed: "benchmark" });
    const start = performance.now();
    await api.download({ saved, format: "pdf" });
    return performance.now() - start;
  });
await row("100 goblins to one PDF", 5, hundred, "the same on one thread", () => goblins("100"));
await browser.close();
site.stop();
