import assert from "node:assert/strict";
import test, { describe } from "node:test";

import { FAULTS, proxy } from "./proxy.js";
import { cell, eventually, newGame, play, see, seeMoves, serve, study, visit } from "./support.js";

const FLAKY = { losesConnection: true };

// Most of their time is spent waiting, so they run side by side.
describe("whole games end right on a bad network", { concurrency: 5 }, () => {
  for (const fault of FAULTS) {
    test(`at one screen: ${fault}`, async (t) => {
      const bad = await proxy(t, (await serve(t)).url, fault);
      const page = await visit(t, `${bad.url}/?moves=a1b2c3`, FLAKY);
      await play(page, "c1");
      await seeMoves(page, 5);
      await page.click("#undo");
      await seeMoves(page, 3);
      await play(page, "c1 a2");
      await see(page, "#status", /^You lose\. X wins\.$/);
      await see(page, "#moves", /^1\.Xa12\.Ob23\.Xc34\.Oc15\.Xa36\.Oa27\.Xb3$/);
      await page.click("#review");
      await see(page, "#summary", /Turning point: move 4/);
      await see(page, "#status", /^X to move\. In the game: X wins\.$/);
      assert.ok(bad.met.size >= 9, [...bad.met].join());
    });

    test(`by link: ${fault}`, async (t) => {
      const server = await serve(t);
      const bad = await proxy(t, server.url, fault);
      const ann = await visit(t, bad.url, FLAKY);
      await newGame(ann, { opponent: "online" });
      const link = await ann.inputValue("#link");
      const bo = await visit(t, link, FLAKY);
      await bo.click("#seat button");
      await play(ann, "c3");
      await seeMoves(bo, 1);
      await ann.click("#undo");
      await bo.click("#accept");
      await seeMoves(ann, 0);
      await play(ann, "a1");
      await bo.click("#draw");
      await ann.click("#decline");
      await see(bo, "#offer", /X declines the draw/);
      for (const [page, name] of [[bo, "a2"], [ann, "b1"], [bo, "b2"], [ann, "c1"]]) await play(page, name);
      await see(ann, "#status", /^You win! X wins\.$/);
      const { moves, offer, round } = await (await fetch(link.replace(bad.url, server.url).replace("/g/", "/api/games/"))).json();
      assert.deepEqual([moves.join(" "), offer, round], ["a1 a2 b1 b2 c1", null, 0]);
      assert.ok(bad.met.size >= 13, [...bad.met].join());
    });
  }
});

test("a socket that dies silently is noticed, and stepping needs no server", async (t) => {
  const server = await serve(t);
  const bad = await proxy(t, server.url);
  const ann = await visit(t, bad.url, FLAKY);
  await newGame(ann, { opponent: "online" });
  const bo = await visit(t, (await ann.inputValue("#link")).replace(bad.url, server.url), FLAKY);
  await bo.click("#seat button");
  await see(ann, "#player-O .name", /^Guest$/);
  bad.silenceSockets();
  await play(ann, "a1");
  await play(bo, "b2");
  await play(ann, "c3");
  await seeMoves(bo, 3);

  await server.kill();
  await study(bo, "#back");
  await bo.waitForSelector(`${cell("c3")} .stone`, { state: "detached" });
  await see(bo, "#caption", /Move 2 of 3/);
  await server.restart();
  await see(bo, "#status", /^X to move\. In the game: O to move\.$/);
  await see(bo, "#caption", /Move 2 of 3/);
});

test("a line that swallows every request for long is used again as soon as it is back", async (t) => {
  const page = await visit(t, (await serve(t)).url, FLAKY);
  await page.clock.install();
  let swallowed = 0;
  await page.route("**/ui/steps", () => swallowed++);
  await play(page, "b2");
  for (let seconds = 0; seconds < 160; seconds++) await page.clock.runFor(1000);
  const before = swallowed;
  for (let seconds = 0; seconds < 20; seconds++) await page.clock.runFor(1000);
  await eventually(() => assert.ok(swallowed - before >= 3));
});
