// What the page shows while the program works, and cancelling.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { settled } from "./support.js";
import { inTab, party } from "./tab.js";

// As a site's, it tells of progress. A call waits while `window.held` names its job.
const siteTransport = `
  export const local = false;
  export const whenSilent = "Silent.";
  export async function call(job, asked, { signal, progress }) {
    (window.calls ??= []).push(job);
    progress?.(1, 4);
    while ((window.held ?? sessionStorage.held) === job && !signal?.aborted)
      await new Promise((wake) => setTimeout(wake, 10));
    const body = asked && { method: "POST", body: JSON.stringify(asked) };
    const headers = { Accept: "application/json", "Content-Type": "application/json" };
    return fetch("api/" + job, { signal, headers, ...body });
  }`;
const asSite = {
  prepare: (context) =>
    context.route("**/transport.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: siteTransport }),
    ),
};
const position = (page) => page.getByRole("progressbar").evaluate((bar) => bar.position);

describe("waiting on the web page", () => {
  it("cancels a download, and carries on", () =>
    inTab(party, async (tab) => {
      const { page } = tab;
      const files = [];
      page.on("download", (file) => files.push(file));
      await page.route("**/api/download", () => {});
      for (const cancel of [() => tab.click("Cancel"), () => tab.press("Escape")]) {
        const sent = page.waitForRequest("**/api/download");
        await tab.button("Download PDF").dblclick();
        await sent;
        assert.equal(await position(page), -1);
        await cancel();
        assert.deepEqual(
          [await tab.status(), await tab.problem()],
          ["Cancelled. Nothing was downloaded.", ""],
        );
        assert.ok(await page.locator("#progress").isHidden());
      }
      await page.unroute("**/api/download");
      await tab.download("Download PDF");
      assert.equal(files.length, 1);
      assert.equal(await page.getByRole("link", { name: "Licences" }).count(), 0);
    }));

  it("shows a site's progress, and has the file before it asks for warnings", () =>
    inTab(
      party,
      async (tab) => {
        const { page } = tab;
        const hold = (job) => page.evaluate((job) => void (window.held = job), job);
        await hold("download");
        await tab.button("Download PDF").click();
        assert.equal(await position(page), 0.25);
        assert.ok(!(await page.evaluate(() => window.calls)).includes("warnings"));
        await Promise.all([page.waitForEvent("download"), hold("warnings")]);
        await page.getByText("Checking that all the text fits").waitFor();
        await tab.click("Cancel");
        assert.match(await tab.status(), /^Downloaded .* was cancelled/);
      },
      asSite,
    ));

  it("is calm while a site loads, and then speaks of no one computer", () =>
    inTab(
      party,
      async (tab) => {
        const { page } = tab;
        await page.evaluate(() => (sessionStorage.held = "game"));
        await page.reload();
        assert.match(await page.locator("body").innerText(), /^\s*Warming up the press…\s*$/);
        await page.evaluate(() => (window.held = ""));
        await settled(page);
        assert.equal(
          await page.getByRole("link", { name: "Licences" }).getAttribute("href"),
          "licences.txt",
        );
        await tab.click("Share");
        assert.ok(await page.getByText("works on this computer only").isHidden());
      },
      asSite,
    ));
});
