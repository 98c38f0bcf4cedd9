import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { cell, newGame, play, see, seeMoves, serve, visit } from "./support.js";

const phone = (width) => ({ viewport: { width, height: 640 }, hasTouch: true, isMobile: true });

/** Every command that a page sends, by name. */
function commandsOf(page) {
  const sent = [];
  page.on("request", (request) => {
    const name = request.postData()?.match(/"command":\{?"(\w+)/)?.[1] ?? request.url().match(/\/(start|games|join)$/)?.[1];
    if (name) sent.push(name);
  });
  return sent;
}

/** Taps twice on the same spot, with time between for whatever the first tap brings up. */
async function tapTwice(page, selector, gap = 0.12) {
  await page.tap(selector, { trial: true });
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const touch = await page.context().newCDPSession(page);
  // The times are stated, so that a busy machine cannot stretch one gesture into two.
  const timestamp = Date.now() / 1000;
  for (const later of [0, gap]) {
    const touchPoints = [{ x: x + width / 2 + later * 10, y: y + height / 2 }];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp: timestamp + later });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + later + 0.04 });
    await sleep(150);
  }
  await sleep(450);
}

test("a touch anywhere in a cell picks that cell, and a pick can be dropped", async (t) => {
  const page = await visit(t, `${(await serve(t)).url}/?game=gomoku&moves=a1a2`, phone(360));
  const box = await page.locator(`${cell("h8")} .target`).boundingBox();
  const touch = await page.context().newCDPSession(page);
  for (let at = 0; at < 49; at++) {
    const [x, y] = [box.x + (box.width * ((at % 7) + 0.5)) / 7, box.y + (box.height * (Math.floor(at / 7) + 0.5)) / 7];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y, radiusX: 14, radiusY: 14 }] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForSelector("#confirm");
    assert.equal(await page.textContent("#confirm"), "Play h8", `tap ${at}`);
    await page.tap("#cancel");
  }
  await page.tap(cell("h8"));
  for (const id of ["#confirm", "#undo", "#hint"]) {
    await page.tap(id, { trial: true });
    assert.equal(await page.evaluate(() => scrollY), 0, `${id} is in view`);
  }
  await page.tap("#undo");
  await seeMoves(page, 0);
  assert.equal(await page.isVisible("#confirm"), false);
});

test("a double press on any button of a local game is one action", async (t) => {
  const page = await visit(t, (await serve(t)).url, phone(360));
  const sent = commandsOf(page);
  await tapTwice(page, "#new-game");
  await page.check('#choose-game input[value="15x15-5"]');
  await page.check("input[value=friend]");
  await tapTwice(page, "#start");
  assert.equal(await page.isVisible("#confirm"), false);
  for (const name of ["h8", "i9", "j10"]) {
    await page.tap(cell(name));
    await tapTwice(page, "#confirm");
  }
  await tapTwice(page, "#undo");
  await seeMoves(page, 2);
  await tapTwice(page, "#hint");
  await tapTwice(page, "#resign");
  await tapTwice(page, "#cancel");
  await tapTwice(page, "#resign");
  await tapTwice(page, "#really-resign");
  await see(page, "#status", /Player 2 wins! Black resigns/);
  await tapTwice(page, "#review");
  await see(page, "#summary", /estimate/);
  await tapTwice(page, "#analysis");
  assert.equal(await page.getAttribute("#analysis", "aria-pressed"), "true");
  await tapTwice(page, "#to-play");
  await tapTwice(page, "#rematch");
  await see(page, "#legend", /Player 2 is Black now/);
  await tapTwice(page, "#to-games");
  await tapTwice(page, "#game-list .delete");
  assert.equal(await page.locator("#game-list li").count(), 1);
  assert.equal(sent.join(" "), "start move move move undo resign rematch");
});

test("a quick second tap that is meant counts: on a picked cell, on Undo, and for the other player", async (t) => {
  const page = await visit(t, (await serve(t)).url, phone(360));
  await newGame(page, { game: "15x15-5", opponent: "friend" });
  for (const name of ["h8", "i9", "j10"]) await tapTwice(page, cell(name));
  await seeMoves(page, 3);
  await tapTwice(page, "#undo", 0.3);
  await seeMoves(page, 1);

  await newGame(page, { game: "3x3-3" });
  const held = new Promise((hold) => page.route("**/ui/steps", hold, { times: 1 }));
  for (const name of ["a1", "b1", "c1"]) await page.tap(cell(name));
  await (await held).continue();
  await see(page, "#moves", /^1\.Xa12\.Ob13\.Xc1$/);
});

test("a double press on any button of a network game is one action", async (t) => {
  const ann = await visit(t, (await serve(t)).url, phone(360));
  const fromAnn = commandsOf(ann);
  await ann.click("#new-game");
  await ann.check("input[value=online]");
  await tapTwice(ann, "#start");
  const bo = await visit(t, await ann.inputValue("#link"), phone(360));
  const fromBo = commandsOf(bo);
  await tapTwice(bo, "#seat button");
  await tapTwice(ann, cell("b2"));
  const presses = [
    [ann, "#undo"], [bo, "#accept"], [ann, "#draw"], [bo, "#decline"], [bo, "#draw"], [bo, "#withdraw"],
    [bo, "#resign"], [bo, "#really-resign"], [ann, "#rematch"], [bo, "#accept"],
  ];
  for (const [page, id] of presses) await tapTwice(page, id);
  await see(bo, "#status", /Your move/);
  assert.equal(fromAnn.join(" "), "start games move offer offer offer");
  assert.equal(fromBo.join(" "), "join accept decline offer withdraw resign accept");
});

test("at 320 px nothing scrolls sideways, and the chooser's error is in view", async (t) => {
  const page = await visit(t, `${(await serve(t)).url}/?game=gomoku`, { ...phone(320), isRefused: true });
  await play(page, "h8");
  await seeMoves(page, 2);
  await newGame(page, { game: "custom", opponent: "online" }, async () => {
    await page.fill("[name=length]", "9");
    await see(page, "#chooser-notice", /line length must be/);
    const { y, height } = await page.locator("#chooser-notice").boundingBox();
    assert.ok(y > 0 && y + height < 640);
    assert.ok(await page.locator("#chooser").evaluate((dialog) => dialog.scrollWidth <= dialog.clientWidth));
    await page.fill("[name=length]", "4");
  });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});
