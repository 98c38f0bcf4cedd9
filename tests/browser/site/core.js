// The site's module and the native program, each asked the same search.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

const folder = resolve("dist", readdirSync("dist").find((name) => /^v[0-9a-f]+$/.test(name)));
const core = await import(pathToFileURL(`${folder}/searcher.js`));
core.initSync({ module: gunzipSync(readFileSync(`${folder}/searcher.bin`)) });

/** A command, a game, its moves, and the most positions. */
export const SEARCHES = [
  ["solve", "8x4-4", "", 1e7],
  ["solve", "10x5-5", "", 1e7],
  ["solve", "gomoku", "h8 i9 j8 a1", 1e7],
  ["move", "gomoku", "h8 i9 j7", 1e6],
  ["move", "renju", "h8 i9 j7 g9 h9 h10", 1e6],
];

export const inWasm = core.probe;

export function natively(program, command, game, moves, nodes) {
  const words = [command, "-g", game, "--nodes", String(nodes), "--threads", "1", "--json", moves];
  const answer = JSON.parse(execFileSync(program, words, { stdio: ["ignore", "pipe", "ignore"] }));
  return answer.move ?? `${answer.value} ${answer.best} ${answer.nodes}`;
}
