// Runs the service for web/workers.js, one request at a time. It is no module, since a page that is
// opened from a disk cannot start one.

/* global importScripts, wasm_bindgen */

/** Asking takes about a millisecond. */
const ASK_EVERY_MS = 40;

// The script that web/build has made for this worker's module. In the one file it has come first.
if (typeof wasm_bindgen === "undefined") importScripts(`${self.name}.js`);
let search = { permit: "", askedAt: 0, isStopped: false };

/** @param {string} address */
function isAlive(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}

/** Where no permit can be read, a search runs to its time limit. @type {boolean | undefined} */
let canAsk;

Object.assign(globalThis, {
  shouldStop() {
    if (canAsk && !search.isStopped && performance.now() - search.askedAt > ASK_EVERY_MS) {
      search = { ...search, isStopped: !isAlive(search.permit), askedAt: performance.now() };
    }
    return search.isStopped;
  },
});

/** @param {{ module: WebAssembly.Module, heading: string, body: Blob | string, permit: string, lasting: string }} request */
async function answer({ module, heading, body, permit, lasting }) {
  const service = wasm_bindgen;
  await service({ module_or_path: module });
  canAsk ??= isAlive(lasting);
  const bytes = typeof body === "string" ? new TextEncoder().encode(body) : new Uint8Array(await body.arrayBuffer());
  search = { permit, askedAt: performance.now(), isStopped: false };
  try {
    postMessage({ status: 200, text: (service.answer ?? service.errand ?? service.search)(heading, bytes) });
  } catch (refusal) {
    if (typeof refusal !== "string") throw refusal;
    postMessage({ status: 400, text: refusal });
  }
}

// The page hears of an error, but not of a rejected promise.
addEventListener("message", ({ data }) => answer(data).catch(reportError));
