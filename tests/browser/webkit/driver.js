// WebKitGTK through WebDriver, since Playwright drives only a WebKit of its own. It needs a display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

import { PATIENCE_MS, eventually } from "../program.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function webkit(test, width, height) {
  const port = await freePort();
  const env = { ...process.env, LANG: "en_GB.UTF-8", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  let session = "";
  const send = async (path, body, method = "POST") => {
    const reply = fetch(`http://127.0.0.1:${port}/session${session}${path}`, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) });
    const { value } = await reply.then((reply) => reply.json(), (error) => ({ value: { error } }));
    if (value?.error) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  };
  test.after(() => send("", undefined, "DELETE").finally(() => driver.kill()));
  session = `/${(await eventually(() => send("", { capabilities: {} }))).sessionId}`;
  await send("/window/rect", { width, height });
  const element = async (value) => `/element/${Object.values(await send("/element", { using: "css selector", value }))[0]}`;
  return {
    send,
    run: (script, ...args) => send("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    click: (selector) => eventually(async () => send(`${await element(`${selector}:not([aria-disabled=true]):not(.settling)`)}/click`, {})),
    type: (selector, text) => eventually(async () => send(`${await element(selector)}/value`, { text })),
  };
}
