// Serves the built site on localhost, as plainly as any static host.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";

const SITE = new URL("../site/", import.meta.url);

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** @returns {Promise<{address: string, close: () => void}>} */
export async function serve() {
  const server = createServer(async (request, response) => {
    const name = basename((request.url ?? "").split("?")[0]) || "index.html";
    const bytes = await readFile(new URL(name, SITE)).catch(() => undefined);
    response.statusCode = bytes ? 200 : 404;
    response.setHeader("Content-Type", TYPES[extname(name)] ?? "application/octet-stream");
    response.end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${port}/`, close: () => server.close() };
}
