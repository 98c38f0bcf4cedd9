// A proxy that treats the first request of each kind badly.

import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export const FAULTS = ["delay", "drop request", "drop reply", "silence request", "silence reply"];

/** Longer than the page waits, so that the first copy arrives after the second. */
const LATE_MS = 5500;

/** Such as `POST /ui/games/ID move`. Of the page's files, only a script and a style sheet count. */
function kindOf({ method, url }, body) {
  if (url.startsWith("/ui/") || url.startsWith("/api/")) {
    const command = body.toString().match(/"command":\{?"(\w+)/)?.[1] ?? "";
    return `${method} ${url.replace(/games\/\w+/, "games/ID")} ${command}`.trim();
  }
  return ["/panel.js", "/board.css"].includes(url) ? url : null;
}

export async function proxy(test, target, fault = null) {
  const { hostname: host, port } = new URL(target);
  const met = new Set();
  const tunnels = new Set();
  const faultFor = (kind) => (fault && kind && !met.has(kind) && met.add(kind) ? fault : null);

  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    const now = faultFor(kindOf(request, body));
    // A browser itself sends a request again if a connection that it has used before breaks.
    response.setHeader("connection", "close");
    if (now === "drop request") return request.socket.destroy();
    if (now === "silence request") return;
    if (now === "delay") await sleep(LATE_MS);
    const { method, url: path, headers } = request;
    const outward = forward({ host, port, method, path, headers, agent: false }, (reply) => {
      if (now === "drop reply") request.socket.destroy();
      if (now?.endsWith("reply")) reply.resume();
      else reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    });
    outward.on("error", () => request.socket.destroy()).end(body);
  });

  server.on("upgrade", async (request, client) => {
    const now = faultFor("socket");
    const upstream = connect(port, host);
    for (const socket of [client, upstream]) tunnels.add(socket.on("error", () => {}));
    if (now?.startsWith("drop")) return client.destroy();
    if (now === "silence request") return;
    if (now === "delay") await sleep(LATE_MS);
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    client.pipe(upstream);
    if (!now?.endsWith("reply")) upstream.pipe(client);
  });

  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => {
    for (const socket of tunnels) socket.destroy();
    server.close().closeAllConnections();
  });
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    met,
    /** The sockets that are open stay so, but carry nothing more. */
    silenceSockets: () => tunnels.forEach((socket) => socket.unpipe()),
  };
}
