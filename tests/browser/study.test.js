import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import test from "node:test";

import { cell, checkAccessibility, downloaded, eventually, play, saved, see, seeMoves, serve, study, tap, visit } from "./support.js";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const open = async (t, path = "", options = {}) => visit(t, (await serve(t)).url + path, options);

test("the fifth game of a file is branched, commented, saved and reopened whole", async (t) => {
  const page = await open(t);
  const game = (number) => `(;GM[4]SZ[15]PB[Ann ${number}]PW[<b>Bo]RE[B+R]XX[kept];B[hh]C[from the file];W[ig])`;
  await page.setInputFiles("#file", { name: "club.sgf", mimeType: "text/plain", buffer: Buffer.from([1, 2, 3, 4, 5, 6].map(game).join("\n")) });
  await page.click("#record-list li:nth-child(5) button");
  await see(page, "#status", /Black won by resignation/);
  await see(page, ".players", /Ann 5.*<b>Bo/s);
  await page.click("#back");
  await eventually(async () => assert.equal(await page.inputValue("#comment"), "from the file"));
  await play(page, "g9");
  await see(page, "#caption", /Variation, move 1 of 1/);
  await page.fill("#comment", "my idea");
  await see(page, "#moves .aside", /✎/);
  const file = await downloaded(page);
  assert.match((await readFile(file, "utf8")).replaceAll("\n", ""), /XX\[kept\].*\(;W\[ig\]\)\(;W\[gi\]C\[my idea\]\)/);

  // A new page, since this one would show the same branch from its storage before the file opens.
  const other = await open(t);
  await other.setInputFiles("#file", file);
  await other.click("#moves .branch");
  await eventually(async () => assert.equal(await other.inputValue("#comment"), "my idea"));
  await other.click("#promote");
  await other.click("#delete");
  await see(other, "#moves", /i9/);
  await eventually(async () => assert.equal(await other.locator("#moves .branch").count(), 0));
  await other.click("#last");
  await see(other, "#status", /Black won by resignation/);
});

test("a puzzle is set up, and its proved win stepped through to the five", async (t) => {
  const page = await open(t, "/?game=gomoku");
  await study(page, "#open", "#set-up");
  await page.waitForSelector("#editor");
  for (const name of ["h8", "i8", "h9", "i9"]) await page.click(cell(name));
  await page.click("#brush-O");
  await page.click(cell("h7"));
  await page.waitForSelector(`${cell("h7")} .stone.O`);
  await page.click("#finish-editing");
  await see(page, "#caption", /Move 0 of 0/);
  await page.click("#analysis");
  await see(page, "#balance", /Black wins \(proved\)/);
  await page.hover("#lines .win");
  await see(page, "#caption", /Black's winning line/);
  assert.ok((await page.locator("#board .winning").count()) >= 5);
  await page.click("#lines .win");
  await see(page, "#caption", /Move 1 of/);
  await page.click("#last");
  await see(page, "#status", /Black wins/);
});

test("a review has a graph and a turning point, whose better move is tried by a click", async (t) => {
  const page = await open(t, "/?game=gomoku&moves=h8h9i8i9j8j9k8g8l8#study");
  await see(page, "#status", /^Black wins\.$/);
  await page.click("#review");
  await see(page, "#summary", /Turning point.*White/);
  await see(page, "#remark", /The best try was/);
  await checkAccessibility(page);
  await page.click("#board .advised");
  await see(page, "#caption", /Variation, move 1 of/);
  await page.click("#graph", { position: { x: 1, y: 20 } });
  await see(page, "#caption", /Move 0 of 9/);
  await page.click("#annotate");
  assert.match(await readFile(await downloaded(page), "utf8"), /C\[inarow: Turning point/);
  await seeMoves(page, 9);
});

test("on a phone, analysis marks a few candidates, and the steps stay in view with the board", async (t) => {
  const page = await open(t, "/?game=gomoku&moves=h8h9i9#study", PHONE);
  await tap(page, "#analysis");
  await see(page, "#heading", /White's best · depth \d/);
  assert.equal(await page.locator("#board .note").count(), 3);
  await checkAccessibility(page);
  await page.evaluate(() => scrollTo(0, 0));
  const steps = await page.locator("#back").boundingBox();
  assert.ok(steps.y + steps.height < 640);
});

test("whatever is pasted opens, and a position leaves as text, a link and a picture", async (t) => {
  const page = await open(t, "", { isRefused: true });
  await study(page, "#open");
  await page.fill("#pasted", "dear diary");
  await page.click("#open-pasted");
  await see(page, "#paste-notice", /\w/);
  await page.fill("#pasted", "h8 h9 j10");
  await page.press("#pasted", "Tab");
  await page.press("#open-pasted", "Enter");
  await seeMoves(page, 3);
  await page.click("#share");
  await page.waitForSelector("#share-box");
  assert.equal(await page.inputValue("#as-text"), "h8 h9 j10");
  assert.match(await page.inputValue("#as-link"), /game=15x15-5&moves=h8h9j10&rows=bottom#study$/);
  await checkAccessibility(page);
  assert.equal((await readFile(await saved(page, "#picture"))).subarray(1, 4).toString(), "PNG");
});

test("on a phone a record opens at its board, with its comment under that", async (t) => {
  const page = await open(t, "/?game=gomoku", PHONE);
  await page.setInputFiles("#file", { name: "a.sgf", mimeType: "text/plain", buffer: Buffer.from("(;GM[4]SZ[15];B[hh]C[the centre])") });
  await see(page, "#echo", /the centre/);
  assert.ok(await page.isVisible("#echo"));
  assert.equal(await page.evaluate(() => globalThis.scrollY), 0);
});

test("a study of 1 MB is opened and added to", async (t) => {
  const page = await open(t);
  const cells = [..."abcdefghijklmno"].flatMap((column) => [..."abcdefg"].map((row) => column + row));
  const branches = cells.map((name) => `(;W[${name}]C[${"a long note ".repeat(800)}])`);
  await page.setInputFiles("#file", { name: "a.sgf", mimeType: "text/plain", buffer: Buffer.from(`(;GM[4]SZ[15];B[hh]${branches.join("")})`) });
  await seeMoves(page, 2);
  await play(page, "o15");
  await play(page, "n15");
  assert.match((await readFile(await downloaded(page), "utf8")).replaceAll("\n", ""), /;B\[oo\];W\[no\]/);
});
