import assert from "node:assert/strict";
import { resolve } from "node:path";
import test from "node:test";

import { SEARCHES, inWasm, natively } from "./core.js";

const PROGRAM = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug", "inarow");

test("the module searches the same positions as native code, and gives the same answers", () => {
  for (const search of SEARCHES) assert.deepEqual(inWasm(...search), natively(PROGRAM, ...search), search.join(" "));
});
