// A session's kit, as one ZIP.
import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { describe, it } from "node:test";
import { program, run } from "./support.js";
import { folder, inTab, realm } from "./tab.js";

const label = "Kit for playing online";
const session = "?make=session&seed=browser&paper=a4&players=1&spares=0&realms=1";
const namesIn = (zip) => run("unzip", "-Z1", zip).toString();
const sumsIn = (name) =>
  run("sh", "-c", 'cd "$0" && find . -type f | sort | xargs md5sum', join(folder, name))
    .toString()
    .split("\n");

describe("a kit from the web page", () => {
  it("holds the command line's files, with the page's edits", () =>
    inTab(session, async (tab) => {
      const zip = await tab.download(label);
      assert.equal(basename(zip), "kit-browser.zip");
      run("unzip", "-q", zip, "-d", folder);
      const flags = "kit --seed browser --paper a4 --players 1 --spares 0 --realms 1 -q -o";
      run(program, ...flags.split(" "), join(folder, "typed"));
      assert.deepEqual(sumsIn("kit-browser"), sumsIn("typed"));

      await tab.turnTo(2);
      await tab.type("Name", "Sir Mög / the 2nd");
      assert.match(namesIn(await tab.download(label)), /players\/tokens\/1-sir-mög-the-2nd\.png/);
    }));

  it("is offered for a session alone, and a realm's tokens come together", () =>
    inTab(`${realm}&count=1&layout=token`, async (tab) => {
      assert.equal(await tab.button(label).count(), 0);
      assert.match(namesIn(await tab.download("This page as PNG")), /^(.*-1-\d-.*\.png\n){4,}$/);
    }));
});
