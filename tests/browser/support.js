// A browser, and what tests do in it.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";

import axe from "axe-core";
import { chromium, firefox } from "playwright-core";

import { PATIENCE_MS, ended, eventually, root } from "./program.js";

export { eventually, isSite, launch, serve } from "./program.js";

/** The first takes a third less time. */
const candidates = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);
/** `FIREFOX` names a browser to use in place of Chromium. */
export const isFirefox = Boolean(process.env.FIREFOX);
// Playwright is held at 1.64, since later ones send a command that Firefox ESR does not know.
export const browser = await (isFirefox
  ? firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX })
  : chromium.launch({ executablePath: process.env.CHROMIUM ?? candidates.find(existsSync) }));

after(() => browser.close());

/** A page in a browser profile of its own. The test fails if it logs an error. */
export async function visit(test, url, options = {}) {
  const context = await browser.newContext({ locale: "en-GB", ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const errors = [];
  // The browser itself logs each request that meets a line which a test has cut, or that is refused.
  const isCutLine = (text) => options.losesConnection && /net::ERR_|^WebSocket connection/.test(text);
  const isRefusal = (text) => (options.isRefused && /status of 400/.test(text)) || (options.missesFiles && /404|MIME|module/.test(text));
  // It also logs the revoked address by which a worker learns to stop.
  const isStop = (message) => message.location().url.startsWith("blob:");
  const isFault = (message) => message.type() === "error" && !isStop(message) && !isCutLine(message.text()) && !isRefusal(message.text());
  page.on("console", (message) => isFault(message) && !ended.has(test) && errors.push(message.text()));
  page.on("pageerror", (error) => options.losesWorker || errors.push(error.stack));
  test.after(async () => {
    const seen = [...errors];
    await context.close();
    assert.deepEqual(seen, []);
  });
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForSelector("main");
  return page;
}

export async function newTab(page, url) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  await tab.waitForSelector("main");
  return tab;
}

export async function go(page, place) {
  if ((await page.getAttribute(`#to-${place}`, "aria-current")) === "page") return;
  await page.click(`#to-${place}`);
  await page.waitForSelector(`#to-${place}[aria-current]`);
}

/** Presses a button of Study, or of one of its dialogs. */
export async function study(page, ...buttons) {
  await go(page, "study");
  for (const button of buttons) await page.click(button);
}

/** The rows of My games. */
export async function listed(page) {
  await go(page, "games");
  await see(page, "#storage-note", /./);
  const rows = await page.locator("#game-list li").allTextContents();
  await go(page, "play");
  return rows;
}

export async function set(page, change) {
  await page.click("#open-settings");
  await page.waitForSelector("#settings");
  await change();
  await page.click("#settings [data-closes]");
}

/** A test that cannot run says so, and fails where every test must run. */
export function skip(test, reason) {
  assert.ok(!process.env.INAROW_NO_SKIPS, reason);
  test.skip(reason);
}

export const see = (page, selector, pattern) => eventually(async () => assert.match(await page.textContent(selector), pattern));

export const seeMoves = (page, count) => eventually(async () => assert.equal(await page.locator("#moves .move").count(), count));

export const cell = (name) => `#board [data-cell=${name}]`;

/** Clicks each cell as soon as it may be played. */
export async function play(page, names) {
  for (const name of names.split(" ")) await page.click(`${cell(name)}.legal`);
}

/** Playwright cannot touch in a stock Firefox, so there the events are sent by hand. */
export async function tap(page, selector) {
  if (!isFirefox) return page.tap(selector);
  await page.click(selector, { trial: true });
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const touch = { pointerType: "touch", clientX: x + width / 2, clientY: y + height / 2, detail: 1 };
  for (const type of ["pointerdown", "pointerup", "click"]) await page.dispatchEvent(selector, type, touch);
}

/** The path of the file that a button downloads. Playwright hears of none in a stock Firefox, so there it is read from its link. */
export async function saved(page, button) {
  if (!isFirefox) return (await Promise.all([page.waitForEvent("download"), page.click(button)]))[0].path();
  await page.evaluate(() => {
    const { promise, resolve } = Promise.withResolvers();
    window.downloaded = promise;
    HTMLAnchorElement.prototype.click = function () {
      resolve(fetch(this.href).then(async (reply) => [...new Uint8Array(await reply.arrayBuffer())]));
    };
  });
  await page.click(button);
  const path = join(mkdtempSync(join(root, "download-")), "file");
  writeFileSync(path, Buffer.from(await page.evaluate(() => window.downloaded)));
  return path;
}

export async function newGame(page, choices, fill = async () => {}) {
  await go(page, "play");
  await page.click("#new-game");
  const { game, opponent, ...selected } = choices;
  const isLevel = opponent && !["friend", "online", "computers"].includes(opponent);
  if (game) await page.check(`#choose-game input[value="${game}"]`);
  if (opponent) await page.check(`#choose-opponent input[value=${isLevel ? "computer" : opponent}]`);
  for (const [name, value] of Object.entries({ ...selected, ...(isLevel && { level: opponent }) })) await page.selectOption(`#chooser [name=${name}]`, value);
  await fill();
  await page.click("#start");
  await page.waitForSelector("#chooser", { state: "hidden" });
  if (opponent === "online") await page.click("#invitation [data-closes]");
}

/** The game as it is downloaded from Study. */
export async function downloaded(page) {
  await study(page, "#share");
  const path = await saved(page, "#download");
  await page.click("#share-box [data-closes]");
  return path;
}

export async function checkAccessibility(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate(() => window.axe.run());
  assert.ok(passes.length > 0);
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html + node.failureSummary)}`), []);
}
