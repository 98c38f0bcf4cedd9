// The page's side of a study: it carries the service's state, and runs the search asked for.

import { recall, remember } from "./storage.js";
import { t } from "./text.js";
import { request } from "./transport.js";

/** @import { Game } from "./panel.js" */
/** @import { Listener, Opaque, StudyView } from "./types.js" */

const SEARCH_MS = 12000;

/** What belongs to one position, and so cannot be shown of another before the service has answered. */
const UNKNOWN = { notes: [], lines: [], forbidden: [], marked: [], completed: [], playable: [], advised: null, coachsLine: null, remark: "" };

export class Study {
  #isBusy = false;
  /** The service's state, which is null while the study is idle. @type {Opaque | null} */
  #state = null;
  /** Null while the game's own idle view is the better one. @type {StudyView | null} */
  #view = null;
  /** What was asked for, shown before the service has answered. @type {Partial<StudyView> | null} */
  #preview = null;
  /** @type {Opaque[]} */
  #steps = [];
  #isBehind = false;
  #search = { key: "", running: new AbortController() };
  #closed = new AbortController();
  /** The game's reply that was last followed. */
  #reply;
  #game;
  #listener;

  /**
   * @param {Game} game
   * @param {Listener} listener
   */
  constructor(game, listener) {
    this.#game = game;
    this.#reply = game.reply;
    this.#listener = listener;
    // A reload keeps the place and the review, as long as the game is as it was left.
    const left = recall("study", "sessionStorage");
    if (left?.id === game.id && left.save === (game.reply.save ?? null)) this.#state = left.state;
    const studied = "studied" in game && game.studied;
    if (studied) this.#steps.push({ restore: studied });
    if (this.#state || studied) this.refresh();
  }

  /** @returns {StudyView} */
  get view() {
    return { ...(this.#view ?? this.#reply.idle), ...this.#preview };
  }

  /** The first moves of the line that the board is on. @param {number} ply */
  path(ply) {
    return this.view.line.slice(1, ply + 1).map(({ cell }) => cell);
  }

  close() {
    this.#closed.abort();
    this.#runSearch(null);
  }

  follow() {
    const { reply } = this.#game;
    const isSame = JSON.stringify(reply.subject) === JSON.stringify(this.#reply.subject);
    const { isPresent, showsAnalysis, lineCount, review, balance } = this.view;
    this.#reply = reply;
    if (isSame || (this.#state === null && !this.#isBusy)) return;
    if (isPresent) this.#view = { ...reply.idle, showsAnalysis, lineCount, review, balance };
    this.refresh();
  }

  /** Asks for the view again. */
  refresh() {
    this.#isBehind = true;
    void this.#catchUp();
  }

  /** @param {number} wanted */
  lookAt(wanted) {
    const { line, mainPlies } = this.view;
    const count = line.length - 1;
    const ply = Math.max(0, Math.min(wanted, count));
    const isPresent = ply === count && mainPlies === count;
    const caption = ply > mainPlies ? t("InVariation", { ply: ply - mainPlies, count: count - mainPlies }) : t("LookingAt", { ply, count });
    this.#preview = { ...UNKNOWN, line, ply, isPresent, isPlaying: isPresent && this.#reply.idle.isPlaying, caption: isPresent ? this.#reply.idle.caption : caption };
    this.take({ lookAt: ply });
  }

  /** @param {string} cell */
  play(cell) {
    const { line, ply, toMove, advised, editor } = this.view;
    // The coach's better move replaces the last one, which only the service knows.
    if (toMove && !editor && cell !== advised) this.#preview = { ...UNKNOWN, line: [...line.slice(0, ply + 1), { cell, side: toMove }], ply: ply + 1 };
    this.take({ play: cell });
  }

  /** @param {Opaque} step */
  take(step) {
    this.#steps.push(step);
    this.refresh();
  }

  /** Requests go one at a time, since each starts from the result of the last. */
  async #catchUp() {
    if (this.#isBusy) return;
    this.#isBusy = true;
    let changed = null;
    while (this.#isBehind && !this.#closed.signal.aborted) {
      this.#isBehind = false;
      const { subject } = this.#reply;
      try {
        const body = { subject, study: this.#state, steps: this.#steps.splice(0) };
        const { study, view, save } = await request("/ui/study", body, { signal: this.#closed.signal });
        this.#state = study;
        if (save) changed = { save, subject };
        this.#runSearch(view.search);
        if (this.#isBehind) continue;
        this.#view = study && view;
      } catch (error) {
        // A finding may have been lost with the request, so what is still wanted starts again.
        this.#runSearch(null);
        // What an earlier release left in the tab may not be understood.
        if (this.#view === null) this.#state = null;
        this.#listener.failed(error);
      }
      this.#preview = null;
    }
    this.#isBusy = false;
    // A record of the game as it was would take its latest move back.
    const isCurrent = JSON.stringify(changed?.subject) === JSON.stringify(this.#game.reply.subject);
    if (changed && isCurrent && !this.#closed.signal.aborted) this.#game.adopt(changed.save);
    const place = { id: this.#game.id, save: this.#game.reply.save ?? null, state: this.#state };
    if (!this.#closed.signal.aborted) remember("study", place, "sessionStorage");
    this.#listener.changed();
  }

  /** @param {Opaque | null} wanted */
  #runSearch(wanted) {
    const key = JSON.stringify(wanted);
    if (key === this.#search.key) return;
    this.#search.running.abort();
    this.#search = { key, running: new AbortController() };
    if (!wanted) return;
    const found = (/** @type {Opaque} */ found) => {
      this.#search.key = "";
      this.take({ found });
    };
    request("/ui/search", Object(wanted), { signal: this.#search.running.signal, searchMs: SEARCH_MS }).then(found, this.#listener.failed);
  }
}
