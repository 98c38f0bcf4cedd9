// Nothing that a person has made is lost, and nothing is drawn with the wrong position.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { cell, downloaded, eventually, go, listed, newGame, newTab, play, saved, see, seeMoves, serve, study, visit } from "./support.js";

/** Whole numbers below a bound, the same for the same seed. */
const dice = (seed) => (bound) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) % bound;

/** As a script would, which the guard against double presses lets through. */
const press = (page, selector) => page.evaluate((selector) => document.querySelector(selector)?.dispatchEvent(new MouseEvent("click", { bubbles: true })), selector);

const saves = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(".game.")).map((key) => JSON.parse(localStorage[key]).save));
const settled = (page) => page.evaluate(async () => void (await (await import("/screen.js")).current.settled()));

async function friends(t, options) {
  const { url } = await serve(t);
  const page = await visit(t, url, options);
  await newGame(page, { opponent: "friend" });
  return { url, page };
}

async function deleteFirst(page) {
  await go(page, "games");
  await page.waitForSelector(".delete");
  await press(page, ".delete");
  const question = await page.textContent(".delete");
  await press(page, ".delete");
  await go(page, "play");
  return question;
}

test("a comment that is being typed is never written over another tab's words", async (t) => {
  const { url, page } = await friends(t);
  await play(page, "a1");
  await settled(page);
  await go(page, "study");
  const other = await newTab(page, `${url}/#study`);
  await other.fill("#comment", "first");
  await eventually(async () => assert.equal(await page.inputValue("#comment"), "first"));
  await page.fill("#comment", "first second");
  await eventually(async () => assert.equal(await other.inputValue("#comment"), "first second"));
});

test("in two tabs, at random, no finished game or comment is lost unless it is deleted", async (t) => {
  const { url, page } = await friends(t);
  const tabs = [page, await newTab(page, url)];
  const roll = dice(22);
  const work = async () => {
    const text = (await saves(page)).join("").replaceAll("\n", "");
    const results = text.split("(;FF").filter((game) => game.includes("RE[")).map((game) => game.match(/RE\[.*?]|;[BW]\[..]|\)/g).join("").split(")")[0]);
    return new Set([...results, ...(text.match(/<\d+>/g) ?? [])]);
  };
  const enter = async (tab, place) => {
    await press(tab, `#to-${place}`);
    await tab.waitForFunction((place) => document.querySelector(`#to-${place}[aria-current]`), place, { polling: 10 });
    await settled(tab);
  };
  let most = 0;
  for (let number = 0; number < 300; number++) {
    const tab = tabs[roll(4) ? 0 : 1];
    const expected = await work();
    const choice = roll(40);
    const pressIn = (place, selector) => enter(tab, place).then(() => press(tab, selector));
    if (choice < 16) await pressIn(roll(4) ? "play" : "study", cell(`${"abc"[roll(3)]}${roll(3) + 1}`));
    else if (choice < 24) await pressIn("play", ["#undo", "#rematch", "#rematch", "#really-resign"][roll(4)]);
    else if (choice < 32) await pressIn("study", ["#back", "#last", "#return", "#promote"][roll(4)]);
    else if (choice < 37) {
      await enter(tab, "study");
      await tab.fill("#comment", `${await tab.inputValue("#comment")}<${number}>`);
      await tab.locator("#comment").blur();
      expected.add(`<${number}>`);
    } else if (choice < 39) await tab.reload().then(() => tab.waitForSelector("main"));
    else if ((await saves(page)).length > 3) await deleteFirst(tab).then(() => expected.clear());
    await settled(tab);
    await eventually(async () => {
      const now = await work();
      assert.deepEqual([...expected].filter((each) => !now.has(each)), [], `step ${number}`);
      most = Math.max(most, now.size);
    });
  }
  assert.ok(most > 15, `${most}`);
});

test("with replies delayed at random, no frame shows a verdict with another position", async (t) => {
  const page = await visit(t, `${(await serve(t)).url}/?moves=a1b2c3c1a3a2b3`);
  await page.click("#review");
  await see(page, "#summary", /Turning point/);
  await page.click("#analysis");
  await page.evaluate(() => {
    const text = (selector) => [...document.querySelectorAll(selector)].map((each) => each.textContent).join(" ");
    const cells = (selector) => [...document.querySelectorAll(selector)].map((each) => each.closest(".cell").dataset.cell).join(" ");
    window.frame = () => ({
      stones: document.querySelectorAll("#board .stone:not(.imagined)").length,
      verdicts: [text("#balance").replace("…", ""), document.querySelector("#bar").title, text("#lines b"), text("#board .note"), cells("#board .advised"), text("#remark"), text("#heading").split("·")[0], text("#headline").replace(/^In the game.*/, "")].map((each) => each.trim()),
    });
    window.frames_ = [];
  });
  const truth = [];
  await press(page, "#first");
  for (let ply = 0; ply <= 7; ply++) {
    await settled(page);
    if (ply < 7) await page.waitForSelector("#board .note");
    truth.push((await page.evaluate(() => window.frame())).verdicts);
    await press(page, "#forward");
  }
  const roll = dice(7);
  await page.route("**/ui/*", (route) => sleep(roll(150)).then(() => route.continue().catch(() => {})));
  await page.evaluate(() => new MutationObserver(() => window.frames_.push(window.frame())).observe(document.body, { subtree: true, childList: true, attributes: true }));
  await page.mouse.move(0, 0);
  for (let step = 0; step < 120; step++) {
    await page.keyboard.press(Math.floor(step / 8) % 2 === Math.min(roll(6), 1) ? "ArrowRight" : "ArrowLeft");
    await sleep(roll(4) ? 10 : 250);
  }
  const frames = await page.evaluate(() => window.frames_);
  for (const { stones, verdicts } of frames) {
    for (const [at, verdict] of verdicts.entries()) assert.ok(["", truth[stones][at]].includes(verdict), `after ${stones} moves: ${verdict}, not ${truth[stones][at]}`);
  }
  assert.ok(new Set(frames.filter(({ verdicts }) => verdicts[0]).map(({ stones }) => stones)).size > 4);
  assert.ok(frames.some(({ verdicts }) => !verdicts[0]));
});

test("an undo after the end keeps the finished game, and deleting the game on screen sticks", async (t) => {
  const { url, page } = await friends(t);
  await play(page, "a1 a2 b1 b2 c1");
  await see(page, "#status", /X wins/);
  await page.click("#undo");
  await seeMoves(page, 4);
  assert.match((await listed(page)).join("|"), /Unfinished, move 4.*\|.*Player 1 wins/);
  const tab = await newTab(page, url);
  await deleteFirst(page);
  for (const each of [page, tab]) await seeMoves(each, 0);
  await page.reload();
  await seeMoves(page, 0);
  assert.equal((await listed(page)).length, 1);
});

test("with storage full and no Web Audio, a game goes on and no move is taken back", async (t) => {
  const page = await visit(t, `${(await serve(t)).url}/?game=4x4`);
  await page.addInitScript(() => delete window.AudioContext);
  await page.goto(`${page.url()}?game=gomoku`);
  await newGame(page, { game: "15x15-5" });
  await play(page, "h8");
  await seeMoves(page, 2);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await play(page, "a1");
  await see(page, "#notice", /cannot store/);
  await seeMoves(page, 4);
  await play(page, "o15");
  await seeMoves(page, 6);
});

test("the editor's stones outlast a step, a move and a reload, and a comment outlasts a tab that could not send it", async (t) => {
  const { url, page } = await friends(t, { losesConnection: true });
  await play(page, "b2");
  await study(page, "#open", "#set-up");
  await page.waitForSelector("#editor");
  await page.click(cell("a1"));
  await press(page, "#back");
  await go(page, "play");
  await play(page, "c3");
  await seeMoves(page, 2);
  await page.reload();
  await go(page, "study");
  await page.waitForSelector(`${cell("a1")} .stone.X`);
  await page.click("#stop-editing");
  await page.waitForSelector("#comment");
  await page.route("**/ui/steps", (route) => route.abort());
  await page.fill("#comment", "never sent");
  await page.goto("about:blank");
  const tab = await newTab(page, url);
  await eventually(async () => assert.match((await saves(tab)).join(), /C\[never sent]/));
});

test("going back and forth among a file's games makes no duplicates", async (t) => {
  const { page } = await friends(t);
  await page.setInputFiles("#file", { name: "two.sgf", mimeType: "text/plain", buffer: Buffer.from("(;SZ[3];B[aa])(;SZ[3];B[bb])") });
  for (const [row, name, before] of [[1, "a1", ""], [2, "b2", ""], [1, "a1", "+"]]) {
    await page.click(`#record-list li:nth-child(${row}) button`);
    await see(page, "#moves", new RegExp(name));
    assert.equal(await page.inputValue("#comment"), before);
    await page.fill("#comment", `${before}+`);
    await settled(page);
    await page.reload();
    await study(page, "#open", "#other-games");
  }
  assert.equal((await saves(page)).length, 2);
});

test("a stale tab spares the seat, Download has every round with its notes, and giving a seat up is said", async (t) => {
  const ann = await visit(t, (await serve(t)).url);
  await newGame(ann, { opponent: "online" });
  const link = await ann.inputValue("#link");
  const bo = await visit(t, link);
  const stale = await bo.context().newPage();
  await stale.routeWebSocket(/events/, () => {});
  await stale.goto(link);
  await bo.click("#seat button");
  await see(bo, "#player-O .name", /\(you\)/);
  await stale.click("#seat button");
  await stale.close();
  for (const [first, name] of [[ann, "a1"], [bo, "c3"]]) {
    await play(first, name);
    await seeMoves(bo, 1);
    await press(ann, "#really-resign");
    await see(bo, "#status", /resigns/);
    if (first === bo) break;
    await ann.click("#rematch");
    await bo.click("#accept");
    await seeMoves(bo, 0);
    await bo.reload();
  }
  await go(bo, "study");
  await bo.fill("#comment", "well played");
  assert.match(await readFile(await downloaded(bo), "utf8"), /B\[aa\].*B\[cc\]C\[well played/s);
  await study(bo, "#open", "#other-games", "#record-list button");
  await see(bo, "#moves", /a1/);
  assert.match((await listed(ann))[0], /\(2 games\)/);
  const elsewhere = await visit(t, new URL(link).origin);
  await go(ann, "games");
  await elsewhere.setInputFiles("#file", await saved(ann, "#export"));
  await see(elsewhere, "#game-list", /\(2 games\)/);
  assert.equal(await deleteFirst(ann), "Give up your seat for good?");
  await see(ann, "#player-O .name", /Computer/);
});
