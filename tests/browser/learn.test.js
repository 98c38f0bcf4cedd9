import assert from "node:assert/strict";
import test from "node:test";

import { go, see, serve, visit } from "./support.js";

test("the lesson steps through a search, and its switches change the counts", async (t) => {
  const page = await visit(t, `${(await serve(t)).url}/#learn=pruning`);
  await see(page, "#lesson-intro", /α is the most/);
  await page.click("#lesson-clear");
  await see(page, "#lesson-counts", /1 of 18,297/);
  await page.click("#lesson-next");
  await see(page, "#lesson-text", /X tries a1/);
  await page.click("#lesson-over");
  await see(page, "#lesson-text", /O's moves are tried, and the best is worth 0/);
  for (const [name, count] of [["table", "4,793"], ["symmetry", "1,061"]]) {
    await page.check(`[name=${name}]`);
    await see(page, "#lesson-counts", new RegExp(`Positions1 of ${count}`));
  }
  for (const name of ["pruning", "table", "symmetry"]) await page.uncheck(`[name=${name}]`);
  await see(page, "#lesson-counts", /1 of 549,946/);
  await page.click("#lesson-last");
  await see(page, "#lesson-text", /finished.* 0/);
});

test("the lesson shows which cells a detector reads", async (t) => {
  const page = await visit(t, `${(await serve(t)).url}/?game=gomoku&moves=h8i9`);
  await go(page, "learn");
  await page.selectOption("#chapter", "incremental");
  await see(page, "#lesson-intro", /Nobody had won/);
  await page.selectOption("#lesson-game", "study");
  await see(page, "#lesson-counts", /Reads0 of 8/);
  await page.click("#lesson-run");
  await see(page, "#lesson-text", /No: White/);
  assert.equal(await page.locator("#lesson-board .tally").count(), 8);

  await page.click("#next-chapter");
  await see(page, "#lesson-text", /at most 64 cells/);
  await page.selectOption("#lesson-game", "3x3-3");
  await page.click("#lesson-board.board:not(.large) [data-cell=b1].legal");
  await page.waitForSelector("#lesson-board .stone", { state: "attached" });
  await page.reload();
  await see(page, "#lesson-intro", /Give each cell a bit/);
  await page.click("#lesson-next");
  await see(page, "#lesson-work", /^stones000 000 010mask000 000 111stones & mask000 000 010$/);
  await page.goBack();
  await see(page, "#lesson-intro", /Nobody had won/);
});
