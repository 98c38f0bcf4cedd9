import assert from "node:assert/strict";
import test from "node:test";

import { checkAccessibility, see, serve, visit } from "./support.js";

test("the lesson steps through a search, and its switches change the counts", async (t) => {
  const page = await visit(t, `${(await serve(t)).url}/?game=3x3`);
  await page.click("#lesson");
  await see(page, "#lesson-counts", /1 of 18,297/);
  await page.click("#lesson-next");
  await see(page, "#lesson-text", /X tries a1/);
  await page.click("#lesson-over");
  await see(page, "#lesson-text", /O's moves are tried, and the best is worth 0/);
  await checkAccessibility(page);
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
  await page.click("#lesson");
  await page.check("[value=detector]");
  await page.check("[value=incremental]");
  await see(page, "#lesson-counts", /Reads0 of 8/);
  await page.click("#lesson-run");
  await see(page, "#lesson-text", /No: White/);
  assert.equal(await page.locator("#lesson-board .tally").count(), 8);
});
