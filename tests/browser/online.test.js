import assert from "node:assert/strict";
import test from "node:test";

import { cell, checkAccessibility, eventually, go, launch, newGame, play, see, seeMoves, serve, visit } from "./support.js";

const FLAKY = { losesConnection: true };

async function invite(t, server, name) {
  const page = await visit(t, server.url, FLAKY);
  await newGame(page, { opponent: "online" }, async () => {
    await page.fill("#chooser [name=nickname]", name);
    await page.selectOption("[name=clock]", { index: 4 });
  });
  return { page, link: await page.inputValue("#link") };
}

test("two browsers play through a dropped line and a restart, while a third watches", async (t) => {
  const server = await serve(t);
  const { page: ann, link } = await invite(t, server, "<b>Ann</b>");
  const [watcher, bo] = [await visit(t, link, FLAKY), await visit(t, link, FLAKY)];
  await checkAccessibility(bo);
  await bo.fill("#seat-name", "Bo");
  await bo.click("#seat button");
  await see(watcher, "#player-O .name", /^Bo$/);
  await see(watcher, "#player-X .name", /^<b>Ann<\/b>$/);
  assert.deepEqual([await watcher.isVisible("#seat"), await ann.isVisible("#hint"), await ann.isVisible("#analysis")], [false, false, false]);

  await play(ann, "a1");
  await seeMoves(bo, 1);
  await ann.context().setOffline(true);
  await see(ann, "#status", /Reconnecting/);
  await play(bo, "a2");
  for (const name of ["c3", "b3", "a3"]) await ann.click(cell(name));
  await watcher.click(cell("c2"));
  await ann.context().setOffline(false);
  await see(ann, "#status", /Your move/);
  await seeMoves(ann, 2);
  await see(ann, "#player-O .clock", /^(9|10):\d\d$/);

  await server.kill();
  await see(bo, "#status", /Reconnecting/);
  await server.restart();
  await play(ann, "b1");
  await bo.reload();
  await play(bo, "b2");
  await play(ann, "c1");
  for (const page of [ann, bo, watcher]) await see(page, "#status", /X wins/);
  await see(watcher, "#moves", /^1\.Xa12\.Oa23\.Xb14\.Ob25\.Xc1$/);

  await bo.click("#review");
  await see(bo, "#summary", /Turning point/);
  await ann.click("#rematch");
  await bo.waitForSelector("#to-play.calling");
  assert.equal(await bo.title(), "● X wants a rematch. Study · inarow");
  await go(bo, "play");
  await bo.click("#accept");
  await see(bo, "#player-X .name", /Bo \(you\)/);
  await bo.click("#draw");
  await ann.click("#decline");
  await ann.click("#resign");
  await ann.click("text=Really resign?");
  await see(watcher, "#status", /O resigns/);
});

test("a browser plays a terminal through a takeback and a restart", async (t) => {
  const server = await serve(t);
  const { page, link } = await invite(t, server, "Ann");
  const terminal = launch(t, ["join", link, "--name", "小明"]);
  await see(page, "#player-O .name", /^小明$/);
  const watcher = await visit(t, link, FLAKY);
  await play(page, "c3");
  await seeMoves(page, 1);
  await page.click("#undo");
  await terminal.hear(/take back/);
  terminal.say("yes");
  await seeMoves(page, 0);
  await play(page, "a1");
  await terminal.hear(/X plays a1/);
  terminal.say("a2");
  await seeMoves(page, 2);

  await server.kill();
  await terminal.hear(/Reconnecting/);
  await server.restart();
  await play(page, "b1");
  await terminal.hear(/X plays b1/);
  terminal.say("b2");
  await play(page, "c1");
  await terminal.hear(/X wins\./);
  await see(watcher, "#status", /X wins/);
});

test("an offer moves nothing, and a hidden tab calls its player", async (t) => {
  const ann = await visit(t, (await serve(t)).url);
  await newGame(ann, { game: "15x15-5", rule: "15x15-5-renju", opponent: "online" });
  // As it is pasted from the end of a sentence.
  const link = await ann.inputValue("#link");
  const bo = await visit(t, `${link}.`, { viewport: { width: 360, height: 560 } });
  assert.equal(bo.url(), link);
  await bo.click("#seat button");
  await see(bo, "#player-O .name", /you/);
  const boxes = () => Promise.all(["#board", "#undo", "#new-game"].map((id) => bo.locator(id).boundingBox()));
  const before = await boxes();
  const usual = await bo.getAttribute("link[rel=icon]", "href");
  await bo.evaluate(() => void Object.defineProperty(document, "hidden", { value: true }));
  await play(ann, "h8");
  await eventually(async () => assert.equal(await bo.title(), "● Your move. Play · inarow"));
  assert.notEqual(await bo.getAttribute("link[rel=icon]", "href"), usual);
  await ann.click("#draw");
  await see(bo, "#offer", /offers a draw/);
  for (const part of ["#offer", "#accept"]) {
    const { y, height } = await bo.locator(part).boundingBox();
    assert.ok(y > 300 && y + height <= before[1].y, `${part} ends at ${y + height}`);
  }
  assert.deepEqual(await boxes(), before);
  await bo.goto(`${link}/`);
  await see(bo, "#offer", /offers a draw/);
});
