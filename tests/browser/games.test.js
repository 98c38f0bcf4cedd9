import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";

import { cell, eventually, go, launch, listed, newGame, newTab, play, see, seeMoves, serve, skip, visit } from "./support.js";

test("a played game outlasts any number of others, and a link that was only looked at is not kept", async (t) => {
  const { url } = await serve(t);
  const page = await visit(t, url);
  await see(page, "#player-O .name", /Easy/);
  for (let game = 0; game < 14; game++) {
    await page.goto(`${url}/?game=4x4`);
    await play(page, "b2");
    await page.waitForFunction((count) => Object.keys(localStorage).filter((key) => key.includes(".game.")).length > count, game);
  }
  await page.goto(`${url}/?moves=a1b2`);
  await seeMoves(page, 2);
  assert.equal((await listed(page)).length, 14);

  await go(page, "games");
  await page.locator(".delete").first().click();
  await page.waitForTimeout(600);
  await page.click("text=Really delete?");
  assert.equal(await page.locator("#game-list li").count(), 13);
  await page.locator(".entry").last().click();
  await see(page, "#moves li", /b2/);
});

test("two tabs follow one game, and a new tab keeps the score and the level", async (t) => {
  const { url } = await serve(t);
  const first = await visit(t, url);
  await newGame(first, { opponent: "medium" });
  await play(first, "b2");
  await seeMoves(first, 2);
  const second = await newTab(first, url);
  await second.click("#resign");
  await second.click("#really-resign");
  await see(first, "#status", /You lose/);
  await first.reload();
  await see(first, "#status", /You lose/);
  await first.click("#rematch");
  await see(first, "#player-O .name", /You/);

  const third = await newTab(first, url);
  await see(third, "#player-X", /Medium.*won 1/);
  assert.match((await listed(third)).join("|"), /^Tic-tac-toeUnfinished, move \d \(2 games\)Computer · Medium · [^|]+$/);
});

test("the chooser remembers everything, and a misère loser's line is a loss", async (t) => {
  const page = await visit(t, (await serve(t)).url, { isRefused: true });
  await newGame(page, { game: "custom", opponent: "friend" }, async () => {
    for (const [name, value] of Object.entries({ width: "3", height: "3", length: "3", nickname: "Ann", friend: "Bo" })) await page.fill(`#chooser [name=${name}]`, value);
    await page.check("[name=misere]");
  });
  await page.reload();
  await newGame(page, {});
  await play(page, "a1 a2 b1 b2 c1");
  await see(page, "#status", /^Bo wins! O wins\.$/);
  assert.deepEqual([await page.locator("#board .losing").count(), await page.locator("#board .winning").count()], [3, 0]);
});

test("the front page leads back to a network game, and a seat outlasts blocked storage", async (t) => {
  const { url } = await serve(t);
  const ann = await visit(t, url);
  await newGame(ann, { opponent: "online" });
  assert.equal(await ann.isEnabled("#resign"), false);
  const bo = await visit(t, await ann.inputValue("#link"));
  await bo.addInitScript(() => {
    for (const area of ["localStorage", "sessionStorage"]) Object.defineProperty(window, area, { get: () => { throw new DOMException("", "SecurityError"); } });
  });
  await bo.reload();
  await bo.fill("#seat-name", "Bo");
  await bo.click("#seat button");
  await see(bo, "#notice", /cannot store your seat/);
  await bo.reload();
  await see(bo, "#player-O .name", /Bo \(you\)/);

  await see(ann, "#player-O .name", /^Bo$/);
  await ann.goto(url);
  assert.match((await listed(ann))[0], /Your moveBo · by link/);
  await ann.click("#reminders a");
  await play(ann, "b2");
  await bo.waitForSelector(`${cell("b2")} .stone`);
});

test("a seat whose reply was lost is there after a reload", async (t) => {
  const ann = await visit(t, (await serve(t)).url);
  await newGame(ann, { opponent: "online" });
  const bo = await visit(t, await ann.inputValue("#link"), { losesConnection: true });
  await bo.route("**/join", (route) => route.fetch(), { times: 1 });
  await bo.click("#seat button");
  await see(ann, "#player-O .name", /Guest/);
  await bo.reload();
  await see(bo, "#player-O .name", /\(you\)/);
});

test("a host who opens their own invitation keeps their seat", async (t) => {
  const { hear } = launch(t, ["serve", "--port", "0", "--host", "0.0.0.0"]);
  const page = await visit(t, (await hear(/http:\S+\n/)).trim());
  await newGame(page, { opponent: "online" });
  const link = await page.inputValue("#link");
  if (link.includes("127.0.0.1")) return skip(t, "this machine has no address on a network");
  await page.goto(link);
  await see(page, "#player-X .name", /\(you\)/);
});

test("version 1's seats and version 2's games open whole", async (t) => {
  const { url } = await serve(t);
  const { id, token } = await (await fetch(`${url}/api/games`, { method: "POST" })).json();
  const page = await visit(t, url);
  const stored = JSON.parse(await readFile("tests/fixtures/browser-2.json", "utf8"));
  stored[`inarow.1.seat.${id}`] = JSON.stringify({ token, seat: "X", round: 0 });
  await page.evaluate((stored) => (sessionStorage.clear(), Object.assign(localStorage, stored), null), stored);
  await page.reload();
  await see(page, "#player-X", /Bo.*won 0/);
  await see(page, "#player-O", /Ann.*won 1/);
  await go(page, "games");
  await eventually(async () => assert.match(await page.textContent("#game-list"), /Free seat.*Ann wins!/));
  await page.locator(".entry").first().click();
  await see(page, "#player-X .name", /\(you\)/);
});

test("version 3's series and its unsent comment open whole, and nothing is left under an older key", async (t) => {
  const page = await visit(t, (await serve(t)).url);
  const stored = await Promise.all([1, 2, 3].map(async (version) => JSON.parse(await readFile(`tests/fixtures/browser-${version}.json`, "utf8"))));
  await page.evaluate((stored) => (sessionStorage.clear(), Object.assign(localStorage, ...stored), null), stored);
  await page.reload();
  await go(page, "study");
  await see(page, "#echo", /not yet sent/);
  await eventually(async () => assert.match(await page.evaluate(() => localStorage["inarow.3.game.7d41c0"]), /my idea.*not yet sent/));
  const keys = await page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual([keys.filter((key) => !key.startsWith("inarow.3.")), keys.filter((key) => key.includes(".game.")).length], [[], 3]);
});
