// screenshot.js SEARCH OUT.png [WIDTH]
import { settled, startBrowser, startServer } from "./support.js";

const [search, path, width = 1440] = process.argv.slice(2);
const server = await startServer();
const browser = await startBrowser();
const page = await browser.newPage({ viewport: { width: Number(width), height: 900 } });
await page.goto(server.address + search);
await settled(page);
await page.waitForLoadState("networkidle");
await page.screenshot({ path, fullPage: true });
await browser.close();
await server.stop();
