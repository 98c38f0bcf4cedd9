// A game at this screen. The service applies every command; the page keeps the result.

import { fullKey, recall, remember } from "./storage.js";
import { catalogue, t } from "./text.js";
import { Trouble, newKey, pause, request } from "./transport.js";

/** @import { Command, GameReply, Listener } from "./types.js" */

const THINKING_MS = 2000;

export class LocalGame {
  /** The command that is on its way. @type {Command | null} */
  pending = null;
  isConnected = true;
  receivedAt = 0;
  /** Names the game in storage. Each round has its own. */
  id;
  /** Whether it was only looked at, like a link or a file, so that no later visit should open it. */
  #isVisit;
  /** The request that `reply` is waiting to be replaced by. */
  #working = new AbortController();
  #closed = new AbortController();
  #hasWarned = false;
  #listener;

  /**
   * @param {GameReply} reply
   * @param {Listener} listener
   * @param {{ id?: string, isVisit?: boolean }} origin
   */
  constructor(reply, listener, { id = newKey(), isVisit = false }) {
    this.reply = reply;
    this.id = id;
    this.#listener = listener;
    this.#isVisit = isVisit;
  }

  begin() {
    const follow = (/** @type {StorageEvent} */ { key }) => key === fullKey(`game.${this.id}`) && this.#followOtherTab();
    addEventListener("storage", follow, { signal: this.#closed.signal });
    this.#show(this.reply);
  }

  close() {
    this.#closed.abort();
    this.#working.abort();
  }

  /** @param {Command} command */
  send(command) {
    if (this.pending) return;
    this.pending = command;
    this.#listener.changed();
    void this.#work(async (signal) => {
      const reply = await request("/ui/command", { save: this.reply.save, command }, { signal });
      // Where another tab has gone on with this game, both versions are kept.
      if (reply.view.round !== this.reply.view.round || this.#otherTabsSave()) this.id = newKey();
      this.#isVisit = false;
      this.#keep(reply);
    });
  }

  /**
   * Keeps the game as the study has added to it.
   * @param {string} save
   */
  adopt(save) {
    if (this.pending) return;
    if (this.#otherTabsSave()) this.id = newKey();
    this.reply = { ...this.reply, save };
    this.#isVisit = false;
    const { outcome, isRecord } = this.reply.view;
    // Without a summary, the list of games asks for a new one.
    this.#warnUnless(remember(`game.${this.id}`, { id: this.id, save, isOver: outcome !== null || isRecord, time: Date.now() }));
    this.#notePlace();
    // A record's result goes with its main line, which the study may have changed.
    if (isRecord) this.refresh();
  }

  /** Shows the game again, in the present language and style. */
  refresh() {
    if (!this.pending) this.#load(this.reply.save);
  }

  /** @param {string} save */
  #load(save) {
    void this.#work(async (signal) => this.#show(await request("/ui/command", { save }, { signal })));
  }

  /** The stored game, if that is not what this tab last saw. @returns {string | undefined} */
  #otherTabsSave() {
    const save = recall(`game.${this.id}`)?.save;
    return save === this.reply.save ? undefined : save;
  }

  #followOtherTab() {
    const save = this.#otherTabsSave();
    if (save && !this.pending) this.#load(save);
  }

  /**
   * Each job replaces the one before. Dropping a request is what stops the server's search.
   * @param {(signal: AbortSignal) => Promise<void>} job
   */
  async #work(job) {
    this.#working.abort();
    this.#working = new AbortController();
    const { signal } = this.#working;
    try {
      await job(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (this.pending) this.#show(this.reply);
      this.#listener.failed(error);
    }
  }

  /** @param {GameReply} reply */
  #keep(reply) {
    const { save, summary, view } = reply;
    const isOver = view.outcome !== null;
    const saved = { id: this.id, save, summary, isOver, time: Date.now() };
    const isKept = remember(`game.${this.id}`, view.moves.length > 0 || isOver ? saved : null);
    this.#show(reply);
    this.#warnUnless(isKept);
  }

  /** @param {boolean} isKept */
  #warnUnless(isKept) {
    if (!isKept && !this.#hasWarned) {
      this.#hasWarned = true;
      this.#listener.failed(new Trouble(t("NotSaved")));
    }
  }

  /** @param {GameReply} reply */
  #show(reply) {
    this.reply = reply;
    this.pending = null;
    this.#notePlace();
    this.#listener.changed();
    if (reply.view.isComputersTurn) this.#think();
  }

  /** Each tab keeps its own place, so that a reload never brings up another tab's game. */
  #notePlace() {
    const place = { id: this.id, save: this.reply.save, isVisit: this.#isVisit };
    remember("tab", place, "sessionStorage");
    if (!this.#isVisit) remember("latest", place);
  }

  #think() {
    void this.#work(async (signal) => {
      const thinking = request("/ui/think", { save: this.reply.save }, { signal, searchMs: THINKING_MS });
      const [reply] = await Promise.all([thinking, pause(catalogue.replyMs)]);
      signal.throwIfAborted();
      // A game joins my games only with a person's first move in it.
      if (this.#otherTabsSave()) this.#followOtherTab();
      else if (recall(`game.${this.id}`)) this.#keep(reply);
      else this.#show(reply);
    });
  }
}
