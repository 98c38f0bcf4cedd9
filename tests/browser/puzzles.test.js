import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

import { go, newTab, saved, see, serve, visit } from "./support.js";

const cell = (name) => `#puzzle-board [data-cell=${name}].legal`;

async function solveWithHints(page) {
  while (await page.isVisible("#puzzle-hint")) {
    while ((await page.getAttribute("#puzzle-hint", "aria-disabled")) === "false") {
      const said = await page.textContent("#puzzle-said");
      await page.dispatchEvent("#puzzle-hint", "click");
      await page.waitForFunction((old) => document.querySelector("#puzzle-said").textContent !== old, said);
    }
    await page.click("#puzzle-board .advised");
    await page.waitForSelector("#puzzle-said.good");
  }
}

test("a puzzle is solved, has a link, and its progress is exported", async (t) => {
  const { url } = await serve(t);
  const page = await visit(t, url);
  await go(page, "puzzles");
  await see(page, "#puzzle-standing", /Rating 700 .* streak 0/);
  await page.selectOption("#family", "renju");
  await page.selectOption("#practice", "vcf");
  await see(page, "#puzzle-about", /^Renju/);
  await see(page, "#puzzle-title", /win in [3-7] turns/);
  await solveWithHints(page);
  await see(page, "#puzzle-standing", /streak 1 · Solved 1/);
  await see(page, "#puzzle-terms", /victory by continuous fours/);
  const [link, stones] = [page.url(), await page.textContent("#puzzle-about")];
  assert.match(link, /#puzzles=[0-9a-f]{8}$/);

  const tab = await newTab(page, link);
  await see(tab, "#puzzle-title", /win in/);
  assert.equal((await tab.textContent("#puzzle-about")).slice(0, 25), stones.slice(0, 25));
  assert.deepEqual(await tab.evaluate(() => window.navigation.entries().map((entry) => entry.url)), [link]);
  await tab.click("#puzzle-next");
  await tab.waitForURL((address) => address.href !== link);
  await tab.click("#puzzle-give-up");
  await see(tab, "#practice", /Failed \(1\)/);
  await tab.close();

  await go(page, "games");
  const file = await saved(page, "#export");
  const other = await visit(t, url);
  for (const said of [/New puzzle results: 2/, /already: 0\.$/]) {
    await other.setInputFiles("#file", file);
    await see(other, "#games-notice", said);
  }
  await go(other, "puzzles");
  await see(other, "#puzzle-standing", /streak 1 · Solved 1/);
});

test("a missed win of a reviewed game becomes a puzzle, in which a wrong move is refuted", async (t) => {
  const page = await visit(t, `${(await serve(t)).url}/?moves=a1b2c3c1b1a3#study`);
  await page.click("#review");
  await page.click("#make-puzzle");
  await see(page, "#puzzle-title", /X to play and win in 2 turns/);
  await see(page, "#practice", /From my games \(1\)/);
  await page.click(cell("b1"));
  await see(page, "#puzzle-said", /b1 loses: O wins at once with a3/);
  await page.reload();
  await page.click("#puzzle-again[aria-disabled=false]");
  await page.click(cell("a3"));
  await see(page, "#puzzle-said", /a3 is right/);
});

test("a book gives its puzzles in turn, and stored progress is read", async (t) => {
  const page = await visit(t, (await serve(t)).url);
  const entries = readFileSync("tests/fixtures/puzzles-1.jsonl", "utf8").trim().split("\n").join();
  await page.evaluate((text) => localStorage.setItem("inarow.3.puzzles.1", `[${text}, "damaged"]`), entries);
  await go(page, "puzzles");
  await see(page, "#puzzle-standing", /Solved 2/);
  const book = "(;SZ[3]AB[bb]PL[B]AW[aa][cc][ac][ca])(;SZ[3]AB[aa][ba]AW[ab][bb]PL[W])";
  await page.setInputFiles("#book", { name: "book.sgf", mimeType: "text/plain", buffer: Buffer.from(book) });
  await see(page, "#puzzle-title", /O to play and win in one/);
  await see(page, "#puzzle-said", /passed over.*: 1/);
  await page.click(cell("c2"));
  await see(page, "#puzzle-title", /Solved!/);
  await page.click("#puzzle-next");
  await see(page, "#puzzle-said", /end of the file/);
});
