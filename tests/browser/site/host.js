// The plainest of static hosts: a sub-path, no compression, and no header but a file's type.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const PATH = "/some/sub-path";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** `site.change` may alter a file's name or its bytes on their way. */
export async function host(test) {
  const site = { change: (name, read) => read(name), asked: [], redirects: 0, isLax: false };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    if (pathname === PATH && !site.isLax) return site.redirects++, response.writeHead(301, { location: `${PATH}/` }).end();
    const name = pathname.slice(PATH.length + 1) || "index.html";
    site.asked.push(name);
    const bytes = pathname.startsWith(PATH) && (await site.change(name, (file) => readFile(join("dist", file))).catch(() => null));
    response.writeHead(bytes ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" }).end(bytes || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.kill = () => (server.closeAllConnections(), server.close());
  site.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  test.after(site.kill);
  return site;
}
