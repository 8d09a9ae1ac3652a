// Publishes a site, and serves it as the plainest file server would.
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { program, run } from "../browser/support.js";

export const scratch = mkdtempSync(join(tmpdir(), "goblinpress-site-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const source = (path) => new URL(`../../${path}`, import.meta.url).pathname;

// It does not know WebAssembly, as many do not.
const types = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

export function publish(name, ...args) {
  run(program, "publish", "--quiet", "-o", join(scratch, name), ...args);
  return join(scratch, name);
}

export async function listen(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    stop: () => (server.close(), server.closeAllConnections()),
  };
}

export async function host(folder) {
  const base = "/our%20games/v2/";
  const missed = [];
  const server = await listen((request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const file = path === base ? "index.html" : path.slice(base.length);
    try {
      const bytes = readFileSync(path.startsWith(base) ? join(folder, file) : "");
      response.setHeader("Content-Type", types[extname(file)] ?? "application/octet-stream");
      response.end(bytes);
    } catch {
      missed.push(path);
      response.writeHead(404).end();
    }
  });
  return { ...server, address: server.origin + base, missed };
}

// Asks the page's own transport, and gives the answer's bytes.
export async function ask(page, job, asked) {
  const [status, address] = await page.evaluate(
    async ([job, asked]) => {
      const { call } = await import(new URL("transport.js", location.href));
      const response = await call(job, JSON.parse(asked), {});
      const reader = new FileReader();
      reader.readAsDataURL(await response.blob());
      await new Promise((read) => (reader.onload = read));
      return [response.status, reader.result];
    },
    [job, JSON.stringify(asked)],
  );
  return { status, bytes: Buffer.from(address.split("base64,")[1], "base64") };
}
