// A game at this screen. The server applies every command; the page keeps the result.

import { Trouble, pause, request } from "./api.js";
import { forgetGame, keepGame } from "./storage.js";
import { t } from "./text.js";

/** @typedef {import("./api.js").LocalView} LocalView */
/** @typedef {{ changed: () => void, failed: (error: unknown) => void }} Listener */

/** Even an instant reply waits this long, so that the eye can follow. */
const REPLY_MS = 350;
const RETRY_MS = 2000;

const newId = () => Math.random().toString(36).slice(2);

export class LocalGame {
  /** A move that is shown before the server has answered. @type {string | null} */
  pending = null;
  #id = newId();
  #thinking = new AbortController();
  #queue = Promise.resolve();
  #isClosed = false;
  #hasWarned = false;
  #listener;

  /**
   * @param {LocalView} view
   * @param {Listener} listener
   */
  constructor(view, listener) {
    this.view = view;
    this.#listener = listener;
  }

  /** @param {string} [replacedId] The saved game that this one goes on with. */
  begin(replacedId) {
    this.#take(this.view);
    if (replacedId) forgetGame(replacedId);
  }

  close() {
    this.#isClosed = true;
    this.#thinking.abort();
  }

  get canMove() {
    const { to_move, levels } = this.view;
    return to_move !== null && levels[to_move] === "human" && this.pending === null;
  }

  /** @param {string} cell */
  play(cell) {
    this.pending = cell;
    this.#listener.changed();
    this.send({ play: cell });
  }

  /**
   * Commands go one at a time, since each starts from the result of the last.
   * @param {"undo" | "rematch" | { play: string } | { rewind: number }} command
   */
  send(command) {
    this.#queue = this.#queue.then(async () => {
      this.#thinking.abort();
      try {
        this.#take(await request("/ui/command", { save: this.view.save, command }));
      } catch (error) {
        this.#take(this.view);
        this.#listener.failed(error);
      }
    });
  }

  /** @param {LocalView} view */
  #take(view) {
    if (this.#isClosed) return;
    this.view = view;
    this.pending = null;
    this.#listener.changed();
    if (!keepGame(this.#id, view) && !this.#hasWarned) {
      this.#hasWarned = true;
      this.#listener.failed(new Trouble(t("notSaved"), false));
    }
    if (view.to_move && view.levels[view.to_move] !== "human") void this.#think();
  }

  /** Dropping the request is what stops the server's search. */
  async #think() {
    this.#thinking = new AbortController();
    const { signal } = this.#thinking;
    while (!signal.aborted) {
      try {
        const [view] = await Promise.all([request("/ui/think", { save: this.view.save }, { signal }), pause(REPLY_MS)]);
        if (!signal.aborted) this.#take(view);
        return;
      } catch (error) {
        if (signal.aborted) return;
        this.#listener.failed(error);
        if (!(error instanceof Trouble && error.isPassing)) return;
        await pause(RETRY_MS);
      }
    }
  }
}
