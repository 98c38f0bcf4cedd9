import assert from "node:assert/strict";
import { resolve } from "node:path";
import test from "node:test";

import { SEARCHES, inWasm, natively } from "./core.js";

const PROGRAM = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug", "inarow");
const NODES = 200_000;

test("the module searches the same positions as native code, and gives the same answers", () => {
  for (const [game, moves] of SEARCHES) {
    assert.deepEqual(inWasm(game, moves, NODES), natively(PROGRAM, game, moves, NODES), `${game} ${moves}`);
  }
});
