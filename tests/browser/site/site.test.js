import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";

import { eventually, isFirefox, newGame, play, see, seeMoves, visit } from "../support.js";
import { host } from "./host.js";

const VERSION = readdirSync("dist").find((name) => /^v[0-9a-f]+$/.test(name));
const stored = (page) => eventually(async () => assert.ok(await page.evaluate(() => navigator.serviceWorker.controller !== null)));
const versionOf = (page) => page.getAttribute("#core", "href").then((address) => address.split("/")[0]);

/** A new service worker waits for the old one to stop, which Chromium may put off for five minutes while it is driven. */
async function stopOldWorker(page) {
  if (isFirefox || !(await page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)))) return;
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("ServiceWorker.enable");
  await devTools.send("ServiceWorker.stopAllWorkers");
}

test("after one visit and with the host gone, a gomoku game is played and reviewed", async (t) => {
  const site = await host(t);
  const page = await visit(t, `${site.url}/`, { losesConnection: true });
  await see(page, "#site-news", /works offline/);
  await eventually(() => assert.ok(site.redirects > 0));
  site.kill();
  // Without its last slash, but for Firefox, which asks the host for the redirect again.
  await page.goto(isFirefox ? `${site.url}/` : site.url);
  await newGame(page, { game: "15x15-5", opponent: "best" }, async () => {
    await page.check("[value=online]");
    assert.ok((await page.isVisible("#no-server")) && !(await page.isEnabled("#start")));
    await page.check("[value=computer]");
  });
  for (;;) {
    await page.waitForSelector("#rematch:not([hidden]), #hint[aria-disabled=false]");
    if (await page.isVisible("#rematch")) break;
    const before = await page.locator("#moves .move").count();
    await page.locator("#board .legal").first().click();
    await seeMoves(page, before + 2);
  }
  await page.click("#review");
  await see(page, "#summary", /Turning point.*Black/);
});

test("a new version takes over whole or not at all, and keeps the games", async (t) => {
  const site = await host(t);
  const page = await visit(t, `${site.url}/?game=4x4`, { losesConnection: true });
  await play(page, "b2");
  await seeMoves(page, 2);
  await stored(page);
  const publish = (missing) => async (name, read) => {
    if (name.startsWith(VERSION) || name.endsWith(missing)) throw new Error("not here");
    const bytes = await read(name.replace("vnext", VERSION));
    return ["index.html", "offline.js"].includes(name) ? bytes.toString().replaceAll(VERSION, "vnext") : bytes;
  };
  const update = async () => {
    const settled = page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting;
      while (worker && !["activated", "redundant"].includes(worker.state)) await new Promise((resume) => setTimeout(resume, 20));
    });
    while (await Promise.race([settled, pause(2000, true)])) await stopOldWorker(page);
  };
  for (const [missing, version] of [["board.js", VERSION], ["nothing", "vnext"]]) {
    site.change = publish(missing);
    await update();
    await (version === VERSION ? page.reload() : Promise.all([page.waitForEvent("load"), page.click("text=An update is ready. Reload")]));
    await seeMoves(page, 2);
    assert.equal(await versionOf(page), version);
  }
  const names = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.ok(names.length > 20 && names.every((name) => !name.includes(VERSION)));
});

test("a host that serves the page without its last slash is no trouble", async (t) => {
  const site = Object.assign(await host(t), { isLax: true });
  const page = await visit(t, `${site.url}?moves=a1b2`, { missesFiles: true });
  await seeMoves(page, 2);
});

test("a worker that fails is replaced, and the game goes on", async (t) => {
  const site = await host(t);
  const crash = `addEventListener("message", (event) => { if (event.data.crashes) { event.stopImmediatePropagation(); throw new Error("out of memory"); } });\n`;
  const once = `{ const post = Worker.prototype.postMessage; let crashes = 1;
    Worker.prototype.postMessage = function (message) { post.call(this, { ...message, crashes: message.heading.includes("think") && crashes-- > 0 }); }; }\n`;
  site.change = async (name, read) => (name.endsWith("/worker.js") ? crash + (await read(name)) : name.endsWith("/host.js") ? once + (await read(name)) : read(name));
  const page = await visit(t, `${site.url}/?game=3x3`, { losesWorker: true });
  await play(page, "b2");
  await see(page, "#notice", /started again/);
  await seeMoves(page, 2);
});

test("a search that is not wanted any more is cut short", async (t) => {
  const site = await host(t);
  const page = await visit(t, site.url);
  const depths = await page.evaluate(async (version) => {
    const { ask } = await import(`./${version}/workers.js`);
    const depth = async (moves, signal) => {
      const search = { position: { game: "gomoku", moves }, task: { lines: { count: 1, round: 8 } } };
      return (await ask("search", search, signal)).reply.answer.lines.appraisal.nodes;
    };
    return { whole: await depth(["h8", "i9"]), stopped: await depth(["h8", "g9"], AbortSignal.timeout(50)) };
  }, VERSION);
  assert.ok(depths.stopped * 2 < depths.whole, JSON.stringify(depths));
});

test("the first load is under 390 kB gzipped, and the site can be installed", { skip: isFirefox }, async (t) => {
  const site = await host(t);
  const page = await visit(t, site.url, { serviceWorkers: "block" });
  await play(page, "b2");
  await seeMoves(page, 2);
  const bytes = [...new Set(site.asked)].reduce((sum, name) => sum + gzipSync(readFileSync(`dist/${name}`)).length, 0);
  assert.ok(bytes < 390000, `${bytes} bytes`);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});
