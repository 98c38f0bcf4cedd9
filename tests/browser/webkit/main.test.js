import assert from "node:assert/strict";
import test from "node:test";

import { layoutFaults } from "../layout.js";
import { eventually, serve } from "../program.js";
import { host } from "../site/host.js";
import { webkit } from "./driver.js";

for (const [name, start, size] of [["the server", serve, [460, 700]], ["the static site", host, [740, 380]]]) {
  test(`in WebKit, a game is played, reviewed and found again, and the lesson steps: ${name}`, async (t) => {
    const { send, run, click, type } = await webkit(t, ...size);
    const see = (selector, pattern) => eventually(async () => assert.match(await run((selector) => document.querySelector(selector).textContent, selector), pattern));
    const fits = (state) => eventually(async () => assert.deepEqual(await run(layoutFaults), [], state));
    await send("/url", { url: `${(await start(t)).url}/?moves=a1b2c3` });
    for (const cell of ["c1", "a2"]) await click(`#board .legal[data-cell=${cell}] .target`);
    await see("#status", /You lose/);
    await fits("play");
    await click("#review");
    await see("#remark", /c1 loses in 4/);
    await fits("study");
    await type("#comment", "too greedy");
    await see("#moves", /✎/);
    await send("/back", {});
    await see("#place", /Play/);

    await click("#new-game");
    await click('#choose-game [value="15x15-5"]');
    await fits("chooser");
    await click("#start");
    await click("#board.large .legal[data-cell=h8] .target");
    await see("#moves", /h8.*White/);
    await send("/refresh", {});
    await see("#moves", /h8.*White/);
    await fits("gomoku");

    await click("#to-learn");
    await see("#lesson-text", /Has X/);
    await click("#lesson-next");
    await see("#lesson-work", /Counter0 of 3/);
    await fits("learn");
    await click("#to-games");
    await see("#game-list", /Gomoku.*You lost/);
    await fits("games");
  });
}
