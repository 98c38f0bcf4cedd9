import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";

import { eventually, go, listed, newGame, play, saved, see, seeMoves, serve, set, study, visit } from "./support.js";

const open = async (t, path = "", options = {}) => visit(t, (await serve(t)).url + path, options);
const isAt = (page, place) => page.waitForSelector(`#to-${place}[aria-current]`);
const file = (text) => ({ name: "file", mimeType: "text/plain", buffer: Buffer.from(text) });
const focused = (page) => page.evaluate(() => document.activeElement.id || document.activeElement.dataset.cell);

test("Back, reload and a bookmark find each place, and a record does not push the game out of Play", async (t) => {
  const page = await open(t, "/");
  await play(page, "b2");
  await seeMoves(page, 2);
  const places = ["study", "learn", "games"];
  for (const place of places) {
    await go(page, place);
    assert.equal(new URL(page.url()).hash, `#${place}`);
  }
  await page.reload();
  for (const place of places.reverse()) {
    await isAt(page, place);
    await page.goBack();
  }
  await isAt(page, "play");

  await page.setInputFiles("#file", file("(;GM[4]SZ[15];B[hh])"));
  await isAt(page, "study");
  for (const [place, moves] of [["play", 2], ["study", 1], ["play", 2]]) {
    await go(page, place);
    await seeMoves(page, moves);
  }
  await page.locator("#board .legal").first().click();
  await seeMoves(page, 4);
  await study(page, "#first");
  await play(page, "c3");
  await see(page, "#caption", /Variation/);
  await go(page, "play");
  await eventually(async () => assert.equal(await page.locator("#board .stone").count(), 4));
});

test("every released link opens, with a full stop after it too", async (t) => {
  const { url } = await serve(t);
  const page = await visit(t, url);
  for (const [query, place, stones] of [
    ["moves=a1b2.", "play", 2],
    ["game=gomoku&moves=h8i9&rows=bottom。", "play", 2],
    ["game=3x3&setup=XO./.../...", "play", 2],
    ["game=3x3&setup=XO./.../....", "play", 2],
    ["game=3x3&setup=XX./.../...&to_move=O).", "play", 2],
    ["moves=a1a2b1b2c1", "study", 5],
    ["moves=a1#study.", "study", 1],
  ]) {
    await page.goto(`${url}/?${query}`);
    await isAt(page, place);
    assert.deepEqual([await page.textContent("#notice"), await page.locator("#board .stone").count()], ["", stones], query);
  }
});

test("a win is offered the next level, New game starts from the game on screen, and the focus is never lost", async (t) => {
  const page = await open(t, "/?game=4x3-3-misere");
  await page.click("#new-game");
  await page.waitForSelector("#chooser");
  assert.deepEqual(await Promise.all(["width", "height", "level"].map((name) => page.inputValue(`#chooser [name=${name}]`))), ["4", "3", "best"]);
  await page.keyboard.press("Escape");
  await eventually(async () => assert.equal(await focused(page), "new-game"));

  await page.setInputFiles("#file", file("(;GM[4]SZ[3]IV[3]IP[human easy]IS[0 0 2];B[aa];W[ab];B[ba];W[bb])"));
  await seeMoves(page, 4);
  await play(page, "c1");
  await see(page, ".players", /You +won 1\s+drawn 2\s+O Computer · Easy +won 0/);
  await see(page, "#next-level", /Medium/);
  await page.press("#next-level", "Enter");
  await see(page, "#player-O .name", /Medium/);
  await eventually(async () => assert.equal(await focused(page), "c1"));
  await set(page, () => page.selectOption("[name=theme]", "dark"));
  await page.reload();
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
});

test("My games go to another browser and back, with no duplicates", async (t) => {
  const { url } = await serve(t);
  const [one, other] = [await visit(t, url), await visit(t, url)];
  for (const moves of ["a1 a2 b1 b2 c1", "b2"]) {
    await newGame(one, { opponent: "friend" });
    await play(one, moves);
    await seeMoves(one, moves.split(" ").length);
    await one.waitForSelector("#undo[aria-disabled=false]");
  }
  const carry = async (from, to, said) => {
    await go(from, "play");
    await go(from, "games");
    await from.waitForSelector("#game-list li");
    await go(to, "games");
    await to.setInputFiles("#file", await saved(from, "#export"));
    await see(to, "#games-notice", said);
  };
  await carry(one, other, /up to date: 2\. Here already: 0/);
  await see(other, "#storage-note", /has not promised/);
  await carry(one, other, /up to date: 0\. Here already: 2/);

  await other.locator(".entry").first().click();
  await play(other, "c3");
  await seeMoves(other, 2);
  await carry(other, one, /up to date: 1\. Here already: 1/);
  assert.match((await listed(one)).join("|"), /^[^|]*move 2[^|]*\|[^|]*wins[^|]*$/);

  await go(other, "play");
  for (const [page, name] of [[one, "a1"], [other, "a3"]]) await play(page, name).then(() => seeMoves(page, 3));
  await carry(other, one, /up to date: 1\. Here already: 1/);
  await carry(other, one, /up to date: 0\. Here already: 2/);
  assert.equal((await listed(one)).length, 3);
});

test("an export of version 1 opens whole, and a damaged or newer one says so", async (t) => {
  const page = await open(t, "", { isRefused: true });
  const text = await readFile("tests/fixtures/export-1.json", "utf8");
  for (const [changed, said] of [
    [text.slice(0, 300), /damaged or cut off/],
    [text.replace('"version": 1', '"version": 2'), /newer inarow/],
    [text.replace("B[aa]", "B[zz]"), /up to date: 1\..*Not imported: 1\./],
    [`\ufeff${text.replaceAll("\n", "\r\n")}`, /up to date: 1\. Here already: 1\.$/],
  ]) {
    await page.setInputFiles("#file", file(changed));
    await see(page, "#games-notice", said);
  }
  await see(page, "#game-list", /Ann – Bo.*Computer · Easy/);
});
