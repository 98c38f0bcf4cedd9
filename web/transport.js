// Requests to the service, on a server or in a worker. Every one is safe to send twice, so each is sent until it is answered.

import { hasServer } from "./host.js";
import { style } from "./look.js";
import { language, say, sentence, t } from "./text.js";
import { WorkerFailure, ask } from "./workers.js";

/** The first wait for a reply. */
const PATIENCE_MS = 4000;
const LONGEST_PATIENCE_MS = 60000;
/** A request that takes longer than this is shown to be waiting. */
const NOTICEABLE_MS = 700;
const RETRY_MS = 1000;
const MOST_FAILURES = 3;

/** A refusal, or anything else that the person should be told of. */
export class Trouble extends Error {}

/** @typedef {{ kind: "waiting" | "unreachable" } | { kind: "refused", cause: string }} Delay */

/** What is holding each late request up. @type {Map<symbol, Delay>} */
const delays = new Map();
let delayChanged = () => {};
let workerFailed = () => {};

/** @param {() => void} listener */
export function onWorkerFailure(listener) {
  workerFailed = listener;
}

/** @param {() => void} listener */
export function onDelay(listener) {
  delayChanged = listener;
}

/** The worst thing that is holding a request up, if any. */
export function delay() {
  const all = [...delays.values()];
  return all.find(({ kind }) => kind !== "waiting") ?? all.at(0);
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/** By which the server knows a request again. It is as hard to guess as a token. */
export const newKey = () => [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** @typedef {{ signal?: AbortSignal, token?: string, key?: string, searchMs?: number, isText?: boolean }} Options */

/**
 * One try. `null` if no reply of the server's came.
 * @param {string} path
 * @param {object | undefined} body
 * @param {Options} options
 * @param {number} patience
 */
async function attempt(path, body, { signal, token, key, isText }, patience) {
  const controller = new AbortController();
  const abort = () => controller.abort();
  const timer = setTimeout(abort, patience);
  signal?.addEventListener("abort", abort);
  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      body: body instanceof Blob ? body : JSON.stringify(body),
      headers: {
        "accept-language": language,
        "inarow-style": JSON.stringify(style),
        ...(token && { authorization: `Bearer ${token}` }),
        ...(key && { "idempotency-key": key }),
      },
      signal: controller.signal,
    });
    return { status: response.status, reply: await (isText && response.ok ? response.text() : response.json()) };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/**
 * A request that brings down one worker after another is given up.
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal | undefined} signal
 */
async function askWorker(path, body, signal) {
  for (let failures = 0; failures < MOST_FAILURES; failures++) {
    try {
      return await ask(path.replace("/ui/", ""), body, signal);
    } catch (error) {
      if (!(error instanceof WorkerFailure)) throw error;
      workerFailed();
    }
  }
  // Before the first reply there is no game and no word to say, so the page goes on trying.
  if (path === "/ui/catalogue") return null;
  throw new Trouble(t("WorkerBroken"));
}

/**
 * A POST if there is a body, and otherwise a GET. `searchMs` is how long the server may think.
 * @param {string} path
 * @param {object} [body]
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(path, body, options = {}) {
  const { searchMs = 0 } = options;
  const answered = new AbortController();
  const { signal } = answered;
  const abort = () => answered.abort();
  options.signal?.throwIfAborted();
  options.signal?.addEventListener("abort", abort);
  const id = Symbol();
  const report = (/** @type {Delay} */ delay) => {
    delays.set(id, delay);
    delayChanged();
  };
  const noticeable = setTimeout(() => delays.has(id) || report({ kind: "waiting" }), NOTICEABLE_MS + searchMs);
  const insist = async (/** @type {number} */ growth) => {
    for (let patience = PATIENCE_MS; ; patience = Math.min(patience * growth, LONGEST_PATIENCE_MS)) {
      signal.throwIfAborted();
      const answer = await (hasServer ? attempt(path, body, { ...options, signal }, patience + searchMs) : askWorker(path, body ?? {}, signal));
      signal.throwIfAborted();
      if (answer?.status === 200) return answer.reply;
      if (typeof answer?.reply?.error === "string") {
        const cause = sentence(say([answer.reply.error, answer.reply.error_zh ?? answer.reply.error]));
        const mayPass = [408, 429].includes(answer.status) || answer.status > 500;
        if (!mayPass) throw new Trouble(cause);
        report({ kind: "refused", cause });
      } else {
        report({ kind: "unreachable" });
      }
      await pause(RETRY_MS);
    }
  };
  try {
    // Ever longer waits get through a slow link. Short ones beside them see at once that a dead one is back.
    const quick = hasServer ? [pause(3 * PATIENCE_MS + searchMs).then(() => insist(1))] : [];
    return await Promise.race([insist(1.5), ...quick]);
  } finally {
    abort();
    options.signal?.removeEventListener("abort", abort);
    clearTimeout(noticeable);
    if (delays.delete(id)) delayChanged();
  }
}
