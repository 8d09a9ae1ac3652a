// Times a click on a reroll button until the new preview is painted, beside the command line doing
// the same work. It prints rows for docs/performance.md, and passes or fails nothing.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { program, run, settled, startBrowser, startServer } from "./support.js";
import { median, timeClick } from "./timing.js";

const folder = mkdtempSync(join(tmpdir(), "goblinpress-"));
const [saved, picture] = ["a.json", "a.svg"].map((name) => join(folder, name));
const server = await startServer();
const browser = await startBrowser();
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
for (const [kind, field] of [
  ["goblin", "name"],
  ["goblin", "portrait"],
  ["realm", "map"],
]) {
  await page.goto(`${server.address}?make=${kind}&seed=benchmark`);
  await settled(page);
  run(program, "make", kind, "--seed", "benchmark", "-q", "-o", saved);
  const [ours, theirs] = [[], []];
  for (let i = 0; i < 21; i++) {
    await page.waitForTimeout(400);
    ours.push(await page.evaluate(timeClick, `reroll-${field}`));
    await page.waitForTimeout(400);
    const start = performance.now();
    run(program, "reroll", saved, `1.${field}`, "-q");
    run(program, "render", saved, "-q", "-o", picture);
    theirs.push(performance.now() - start);
  }
  const [web, command] = [median(ours), median(theirs)];
  console.log(
    `| a ${kind}'s ${field}, from click to new preview | ${web} ms | \`reroll\`, then \`render\` to SVG | ${command} ms | ${(command / web).toFixed(1)} × |`,
  );
}
await browser.close();
await server.stop();
rmSync(folder, { recursive: true });
