// Times the site's module against native code: `cargo build --release && web/build && node tests/browser/site/bench.js`.

import { SEARCHES, inWasm, natively } from "./core.js";

const program = process.argv[2] ?? "target/release/inarow";

/** The best of three runs, in seconds. */
function seconds(search) {
  const once = () => {
    const started = performance.now();
    search();
    return (performance.now() - started) / 1000;
  };
  return Math.min(once(), once(), once());
}

for (const search of SEARCHES) {
  const [wasm, native] = [() => inWasm(...search), () => natively(program, ...search)].map(seconds);
  console.log(`${search.slice(0, 2).join(" ").padEnd(36)} ${wasm.toFixed(2)} s ÷ ${native.toFixed(2)} s = ${(wasm / native).toFixed(2)}`);
}
