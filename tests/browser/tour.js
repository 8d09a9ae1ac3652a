// Visits every tab, fold and dialog of the page, for the tests that must hold in all of them.
import { settled } from "./support.js";

export const start = "?make=session&seed=browser&players=2&spares=1&realms=1";

// Calls `look` with the name of each view.
export async function tour(tab, look) {
  const { page } = tab;
  const press = async (selector) => {
    if (await page.locator(selector).first().isVisible())
      await page.locator(selector).first().click();
    await settled(page);
  };
  await tab.click("Start a season");
  await press("#strip-toggle");
  await look("the pages of a season");
  await press("#strip-toggle");
  await tab.click("After the night");
  await press("#crew summary");
  await press("#crew details .inked");
  await press("#crew summary");
  await press("#offers-0-0-act");
  await look("the season's board");

  for (const name of await page.locator(".tab").allTextContents()) {
    await tab.click(name);
    await look(name);
  }

  await tab.click("Goblins");
  for (const fold of [
    "#settings-toggle",
    "#group-toggle-0",
    "#group-toggle-1",
    "#stage summary",
    "#unfold-portrait",
    '[id="choose-portrait.facing"]',
  ])
    await press(fold);
  await tab.type("How many", "999");
  await look("every fold, and a refusal");
  await press("#settings-toggle");

  await tab.click("Realms");
  await tab.click("Share");
  await look("the sharing dialog");
  await tab.click("Close");
  await tab.visit(new URL(await tab.link("for the players")).hash);
  await look("a players' map");
}
