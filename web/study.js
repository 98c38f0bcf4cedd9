// The page's side of a study: it carries the service's state, and runs the searches asked for.

import { t } from "./text.js";
import { request } from "./transport.js";

/** @import { GameReply, Listener, Opaque, StudyView } from "./types.js" */

const SEARCH_MS = 12000;

export class Study {
  /** A request is on its way, so the view is about to change. */
  isBusy = false;
  /** The service's state, which is null while the study is idle. @type {Opaque | null} */
  #state = null;
  /** Null while the game's own idle view is the better one. @type {StudyView | null} */
  #view = null;
  /** The number of moves that was asked for, shown before the service has answered. @type {number | null} */
  #preview = null;
  #showsAnalysis = false;
  /** @type {Opaque[]} */
  #steps = [];
  #isBehind = false;
  /** @type {Map<string, AbortController>} */
  #searches = new Map();
  #closed = new AbortController();
  #game;
  #listener;

  /**
   * @param {GameReply} game
   * @param {Listener} listener
   */
  constructor(game, listener) {
    this.#game = game;
    this.#listener = listener;
  }

  /** @returns {StudyView} */
  get view() {
    const view = { ...(this.#view ?? this.#game.idle), showsAnalysis: this.#showsAnalysis };
    if (this.#preview === null) return view;
    const count = this.#game.view.moves.length;
    const ply = Math.min(this.#preview, count);
    return { ...view, ply, line: [], notes: [], forbidden: [], advised: null, caption: ply < count ? t("lookingAt", ply, count) : "" };
  }

  /** Whether the board shows the game as it stands. */
  get isPresent() {
    return this.view.caption === "";
  }

  close() {
    this.#closed.abort();
    this.#runSearches([]);
  }

  /** @param {GameReply} game */
  follow(game) {
    const isSame = JSON.stringify(game.subject) === JSON.stringify(this.#game.subject);
    const looking = this.isPresent ? null : this.view.ply;
    this.#game = game;
    if (isSame || (this.#state === null && !this.isBusy)) return;
    this.#view = null;
    this.#preview = looking;
    this.refresh();
  }

  /** Asks for the view again. */
  refresh() {
    this.#isBehind = true;
    void this.#catchUp();
  }

  /** @param {number} ply */
  lookAt(ply) {
    this.#preview = Math.max(0, Math.min(ply, this.#game.view.moves.length));
    this.take({ lookAt: this.#preview });
  }

  /** @param {Opaque} step */
  take(step) {
    this.#steps.push(step);
    this.refresh();
  }

  /** Requests go one at a time, since each starts from the result of the last. */
  async #catchUp() {
    if (this.isBusy) return;
    this.isBusy = true;
    while (this.#isBehind && !this.#closed.signal.aborted) {
      this.#isBehind = false;
      const { subject } = this.#game;
      try {
        const body = { subject, study: this.#state, steps: this.#steps.splice(0) };
        const { study, view } = await request("/ui/study", body, { signal: this.#closed.signal });
        this.#state = study;
        this.#showsAnalysis = view.showsAnalysis;
        this.#runSearches(view.searches);
        if (this.#isBehind) continue;
        this.#view = study && view;
      } catch (error) {
        // A finding may have been lost with the request, so what is still wanted starts again.
        this.#runSearches([]);
        this.#listener.failed(error);
      }
      this.#preview = null;
    }
    this.isBusy = false;
    this.#listener.changed();
  }

  /** @param {Opaque[]} wanted */
  #runSearches(wanted) {
    const keys = wanted.map((search) => JSON.stringify(search));
    for (const [key, running] of this.#searches) {
      if (keys.includes(key)) continue;
      running.abort();
      this.#searches.delete(key);
    }
    for (const key of keys.filter((key) => !this.#searches.has(key))) {
      const running = new AbortController();
      this.#searches.set(key, running);
      request("/ui/search", JSON.parse(key), { signal: running.signal, searchMs: SEARCH_MS }).then(
        (found) => this.take({ found }),
        this.#listener.failed,
      );
    }
  }
}
