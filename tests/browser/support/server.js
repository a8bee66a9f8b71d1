// A plain web server on the loopback address. It sends no header that a game could come to rely on.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Hosts put a game in a folder of their own choosing, so no address in it may start at the root. */
const PREFIX = "/some/folder/";

/**
 * Serves a folder. `files` adds to it or replaces its files, by path: with contents, with null for
 * a missing file, or with a function that answers the request.
 */
export async function serve(folder, files = {}) {
  async function answer(request, response) {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = decodeURIComponent(pathname.slice(PREFIX.length)) || "index.html";
    const file = name in files ? files[name] : await readFile(path.join(folder, name)).catch(() => null);
    if (!pathname.startsWith(PREFIX) || file === null) {
      response.writeHead(404).end();
    } else if (typeof file === "function") {
      file(response);
    } else {
      response.writeHead(200, { "Content-Type": TYPES[path.extname(name)] ?? "application/octet-stream" }).end(file);
    }
  }

  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${PREFIX}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
