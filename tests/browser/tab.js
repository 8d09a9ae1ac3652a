// Drives the page by its labels. A test file that imports this gets a browser, a server and a folder.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { program, run, settled, startBrowser, startServer } from "./support.js";

export const folder = mkdtempSync(join(tmpdir(), "goblinpress-"));
const browser = await startBrowser();
const server = await startServer();
let downloads = 0;

after(async () => {
  await browser.close();
  await server.stop();
  rmSync(folder, { recursive: true });
});

export const party = "?seed=browser&count=3";
export const phone = { width: 390, height: 844, touch: true };
export const realm = "?make=realm&seed=browser";

// Without the record of the roll, which is the engine's own business.
const wordsOf = ({ sheets }) =>
  sheets.map((sheet) =>
    Object.fromEntries(Object.entries(sheet).filter(([key]) => key !== "_roll")),
  );

export const fromCommand = (...args) =>
  wordsOf(JSON.parse(run(program, ...args, "-q", "--format", "json", "-o", "-")));

export function tabOf(page) {
  const then = async (action) => (await action, settled(page));
  const words = (selector) => page.locator(selector).textContent();
  const control = (name) => page.getByLabel(name, { exact: true });
  // The name of a tray's button goes on to say what is chosen.
  const button = (name) =>
    page.getByRole("button", {
      name: name.startsWith("Choose ") ? new RegExp(`^${name}(:|$)`) : name,
      exact: true,
    });
  const tab = {
    page,
    control,
    button,
    spot: (field) => page.locator(`.spot[data-field="${field}"]`).first(),
    // A clumsy user clicks what is greyed out, too.
    async click(name) {
      const force = (await button(name).getAttribute("aria-disabled")) === "true";
      return then(button(name).click({ force }));
    },
    press: (key) => then(page.keyboard.press(key)),
    choose: (name, value) => then(control(name).selectOption(value)),
    tick: (name) => then(control(name).click()),
    type: async (name, text) => (
      await control(name).fill(text),
      then(control(name).press("Enter"))
    ),
    turnTo: (number) =>
      then(page.getByRole("button", { name: new RegExp(`^Page ${number}\\b`) }).click()),
    open: (path) => then(control("Saved file").setInputFiles(path)),
    // The link of the choice whose name has those words, or of the first.
    async link(choice = "") {
      await tab.click("Share");
      await then(page.getByRole("radio", { name: choice }).first().check());
      const link = await page.locator("#link").inputValue();
      await tab.click("Close");
      return link;
    },
    // Changes only the fragment, so that no new page is loaded.
    visit: (hash) =>
      then(
        page.evaluate((hash) => {
          location.hash = hash;
          return new Promise((done) => addEventListener("hashchange", () => done()));
        }, hash),
      ),
    reload: () => then(page.reload()),
    // A second tab of the same browser.
    async another(address) {
      const other = await page.context().newPage();
      await other.goto(address);
      await settled(other);
      return tabOf(other);
    },
    // As if the server had stopped, until the function that this gives is called.
    async cutOff() {
      await page.route("**/api/*", (route) => route.abort());
      return () => page.unroute("**/api/*");
    },
    shows: async (selector, hasText) =>
      then(page.locator(selector, { hasText }).waitFor({ state: "attached" })),
    text: () => words("#transcript"),
    title: () => words("#sheet-title"),
    status: () => words("#status"),
    notes: () => words("#notes"),
    problem: () => words("#problem"),
    mistakes: () => words("#mistakes"),
    chosen: (name) => control(name).locator("option:checked").textContent(),
    pressed: async (name) => (await button(name).getAttribute("aria-pressed")) === "true",
    picture: () => page.locator(".side > canvas").evaluate((canvas) => canvas.toDataURL()),
    pages: () => page.locator(".thumb").count(),
    async download(name) {
      const [download] = await Promise.all([page.waitForEvent("download"), tab.click(name)]);
      const path = join(folder, String(++downloads), download.suggestedFilename());
      await download.saveAs(path);
      return path;
    },
    saved: async () => JSON.parse(readFileSync(await tab.download("Save as JSON"))),
    sheets: async () => wordsOf(await tab.saved()),
  };
  return tab;
}

// Runs the steps with empty storage. The page must raise no error and ask nothing of any other site.
export async function inTab(search, steps, options = {}) {
  const { address = server.address, width = 1400, height = 900, touch = false, prepare } = options;
  const context = await browser.newContext({
    viewport: { width, height },
    hasTouch: touch,
    isMobile: touch,
  });
  await prepare?.(context);
  // The page leaves luck to the program. Here each roll gets a seed, so that no test depends on chance.
  await context.addInitScript(() => {
    const send = window.fetch;
    window.fetch = (address, request) => {
      if (!/api\/(re)?roll$/.test(address)) return send(address, request);
      const asked = JSON.parse(request.body);
      const seeded = /reroll$/.test(address) ? asked : asked.roll;
      if (!seeded.seed)
        seeded.seed = `luck-${(sessionStorage.luck = Number(sessionStorage.luck ?? 0) + 1)}`;
      return send(address, { ...request, body: JSON.stringify(asked) });
    };
  });
  context.setDefaultTimeout(120_000);
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (line) => {
    if (line.type() === "error" && !/status of 400|ERR_FAILED/.test(line.text()))
      faults.push(line.text());
  });
  context.on("request", (request) => {
    if (
      !request
        .url()
        .replace(/^blob:/, "")
        .startsWith(address)
    )
      faults.push(request.url());
  });
  try {
    const page = await context.newPage();
    await page.goto(address + search);
    await settled(page);
    await steps({ ...tabOf(page), address });
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}
