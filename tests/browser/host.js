// A static host on loopback, which keeps the site well away from its root.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

import { SITE } from "./site.js";

const PATH = "/some/deep folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** A test may change its `folder`, or set `intercept` to answer a request itself by returning true. */
export async function startHost() {
  const host = { folder: SITE, intercept: () => false, requests: [] };
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, host.address).pathname);
    const file = path.slice(PATH.length) || "index.html";
    host.requests.push(path);
    const bytes = path.startsWith(PATH) && (await readFile(join(host.folder, file)).catch(() => null));
    if (!bytes) return response.writeHead(404).end();
    if (host.intercept(file, bytes, response)) return;
    // As on a plain host, the module has no type of its own.
    response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" }).end(bytes);
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  host.address = `http://127.0.0.1:${server.address().port}${encodeURI(PATH)}`;
  host.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return host;
}
