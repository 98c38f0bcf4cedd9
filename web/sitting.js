// The page's side of a sitting. Every move, step and comment joins one queue, and the service
// applies it. The page stores the changes that come back, and runs the searches asked for.

import { fullKey, recall, remember } from "./storage.js";
import { catalogue, say, sentence, t } from "./text.js";
import { Trouble, newKey, pause, request } from "./transport.js";

/** @import { Link } from "./online.js" */
/** @import { Change, Command, Here, Listener, Opaque, Shown, SittingReply, Step, StudyView } from "./types.js" */

/**
 * All that a tab needs to go on where it was.
 * @typedef {object} Place
 * @property {string} id Names the record in storage.
 * @property {string} [save]
 * @property {number} [seen] The time of the stored record that `save` comes from.
 * @property {Opaque} [study]
 * @property {Step[]} [steps] Those that the service has yet to answer.
 * @property {boolean} [isVisit] It was only looked at, like a link or a file, so no later visit opens it.
 */

const THINKING_MS = 2000;
const SEARCH_MS = 12000;
/** Of a network game's record, enough for the 100 games that a series holds. */
const MOST_ROUNDS_BYTES = 100000;

/** What is shown of a position that the service has yet to speak of. @type {Here} */
const UNKNOWN = { path: [], toMove: null, status: "", playable: [], completed: [], forbidden: [], advised: null, marked: [], remark: "", coachsLine: null, heading: "", lines: [], notes: [], balance: null, legends: [], retryLabel: "PlayOn", link: "", text: "", position: "" };

/** Whether a step may be the person's own work. @param {Step} step */
const isWork = ({ command, play, follow, comment, use, edit }) => Boolean(command ?? play ?? follow ?? comment ?? use ?? edit);

export class Sitting {
  /** The moves and the ply that were asked for, shown before the service has answered. @type {Partial<StudyView> | null} */
  #preview = null;
  /** How many of the steps are on their way. */
  #sent = 0;
  #isBehind = false;
  /** @type {Promise<void> | null} */
  #working = null;
  /** @type {Record<string, { key: string, running: AbortController }>} */
  #searches = {};
  #isUnsaved = false;
  /** How often another tab's work has been taken up. */
  takenUp = 0;
  #closed = new AbortController();
  #place;
  #listener;

  /**
   * @param {SittingReply} reply
   * @param {Place} place
   * @param {Listener} listener
   * @param {Link | null} link To the server, in a network game.
   */
  constructor(reply, place, listener, link = null) {
    this.reply = reply;
    this.link = link;
    this.#place = { ...place, steps: place.steps ?? [], ...(!link && { save: reply.save, study: reply.study }) };
    this.#listener = listener;
  }

  /**
   * `place` as it stands in storage, where another tab may have gone on with it. Null if it was deleted.
   * @param {Place} place
   * @returns {Place | null}
   */
  static latest(place) {
    const stored = recall(`game.${place.id}`);
    if (!stored) return place.seen ? null : place;
    return stored.time === place.seen || place.steps?.length ? place : { ...place, save: stored.save, seen: stored.time };
  }

  /**
   * @param {Place} place
   * @param {Listener} listener
   * @param {AbortSignal} [signal]
   */
  static async open(place, listener, signal) {
    return new Sitting(await request("/ui/steps", { save: place.save, study: place.study }, { signal }), place, listener);
  }

  get game() {
    return (this.link && this.reply.isLatest ? this.link.reply : this.reply).game;
  }

  /** What was worked out for one position is given only with that position. @returns {Shown} */
  get view() {
    const { here, ...view } = { ...this.reply.view, ...this.#preview };
    const path = view.line.slice(1, view.ply + 1).map(({ cell }) => cell);
    const typed = this.#place.steps.filter(({ comment }) => comment && String(comment[0]) === String(path)).at(-1);
    return { ...view, ...(String(path) === String(here.path) ? here : UNKNOWN), path, comment: typed?.comment?.[1] ?? view.line[view.ply].comment ?? "" };
  }

  /** The command that is on its way. */
  get pending() {
    return this.link?.pending ?? this.#place.steps.find(({ command }) => command)?.command ?? null;
  }

  /** The move that is on its way. */
  get pendingMove() {
    return (typeof this.pending === "object" && this.pending?.move) || null;
  }

  get isConnected() {
    return this.link?.isConnected ?? true;
  }

  begin() {
    const follow = (/** @type {StorageEvent} */ { key }) => key === fullKey(`game.${this.#place.id}`) && this.followStorage();
    addEventListener("storage", follow, { signal: this.#closed.signal });
    this.link?.begin((before) => this.#follow(before));
    if (this.#place.steps.length > 0 || (this.link && this.#place.save)) this.refresh();
    this.#notePlace();
    this.#runSearches();
    this.#listener.changed();
  }

  /** Steps that are on their way are still taken, and stored. */
  close() {
    this.#closed.abort();
    this.link?.close();
    this.#runSearches();
  }

  /** @param {Command} command */
  send(command) {
    if (this.link) void this.link.send(command);
    else if (!this.pending) this.take({ command });
  }

  /** @param {number} wanted */
  lookAt(wanted) {
    const { line, mainPlies, editor } = this.view;
    const count = line.length - 1;
    const ply = Math.max(0, Math.min(wanted, count));
    const isPresent = ply === count && mainPlies === count && !editor;
    const { outcome, isRecord } = this.game;
    const caption = ply > mainPlies ? t("InVariation", { ply: ply - mainPlies, count: count - mainPlies }) : t("LookingAt", { ply, count });
    this.#preview = { line, mainPlies, ply, isPresent, isPlaying: isPresent && !outcome && !isRecord, caption: isPresent && !isRecord ? "" : caption };
    this.take({ lookAt: ply });
  }

  /** @param {string} cell */
  play(cell) {
    const { line, ply, toMove, advised, editor } = this.view;
    // The coach's better move replaces the last one, which only the service knows.
    if (toMove && !editor && cell !== advised) this.#preview = { line: [...line.slice(0, ply + 1), { cell, side: toMove }], ply: ply + 1 };
    this.take({ play: cell });
  }

  /** @param {Step} step */
  take(step) {
    const { steps } = this.#place;
    // Each keystroke sends the whole comment, so one that is still waiting is of no use.
    if (step.comment && steps.length > this.#sent && String(steps.at(-1)?.comment?.[0]) === String(step.comment[0])) steps.pop();
    steps.push(step);
    this.#notePlace();
    this.refresh();
  }

  /** Asks for the view again. */
  refresh() {
    this.#isBehind = true;
    this.#working ??= this.#catchUp();
  }

  /** The view, once every step has been answered. */
  async settled() {
    await this.#working;
    return this.view;
  }

  /** The reply, once it has the rounds of a network game that were not seen from here. */
  async whole() {
    if (this.link && this.reply.games.length <= this.link.reply.game.round) {
      const record = await request(`/api/games/${this.link.id}/record`, undefined, { isText: true, signal: this.#closed.signal });
      this.take({ rounds: record.slice(-MOST_ROUNDS_BYTES) });
    }
    await this.#working;
    return this.reply;
  }

  /** Takes up what another tab has done to the record, or My games. */
  followStorage() {
    const stored = recall(`game.${this.#place.id}`);
    if (this.#working || this.#closed.signal.aborted || stored?.time === this.#place.seen || (stored && this.#isUnsaved)) return;
    if (!stored && !this.link) return this.#listener.deleted();
    Object.assign(this.#place, { save: stored?.save, seen: stored?.time });
    this.takenUp++;
    this.refresh();
  }

  /**
   * The server's own reply serves as long as there is nothing to show but the game as it stands.
   * @param {SittingReply} before
   */
  #follow(before) {
    const pushed = this.link?.reply ?? before;
    const isNews = pushed.remote?.snapshot.revision !== before.remote?.snapshot.revision;
    const hasMoved = String(pushed.view.here.path) !== String(before.view.here.path);
    const isLive = !pushed.view.mayStudy;
    if (pushed.game.round !== before.game.round || (this.view.isPresent && (isLive || hasMoved))) [this.reply, this.#preview] = [pushed, null];
    if (isNews && (this.#working || !isLive || this.reply !== pushed)) this.refresh();
    this.#runSearches();
    this.#listener.changed();
  }

  /** Requests go one at a time, since each starts from the result of the last. */
  async #catchUp() {
    while (this.#isBehind) {
      this.#isBehind = false;
      const { save, study } = this.#place;
      const steps = [...this.#place.steps];
      const remote = this.link?.reply.remote;
      this.#sent = steps.length;
      /** @type {SittingReply | null} */
      const reply = await request("/ui/steps", { save, study, remote, steps }).catch((error) => (this.#tell(error), null));
      this.#place.steps.splice(0, steps.length);
      this.#sent = 0;
      if (this.#place.steps.length === 0) this.#preview = null;
      // A search that has been answered may be wanted again.
      if (steps.some(({ found }) => found)) delete this.#searches.search;
      if (reply) {
        Object.assign(this.#place, { save: reply.save, study: reply.study });
        if (remote?.snapshot.revision === this.link?.reply.remote?.snapshot.revision) this.reply = reply;
        for (const change of reply.changes) this.#store(change, steps.some(isWork));
        if (reply.refusal) this.#tell(new Trouble(sentence(say(reply.refusal))));
      }
      if (this.#closed.signal.aborted) continue;
      this.#notePlace();
      this.#runSearches();
      this.#listener.changed();
    }
    this.#working = null;
    this.followStorage();
  }

  /** @param {unknown} error */
  #tell(error) {
    if (!this.#closed.signal.aborted) this.#listener.failed(error);
  }

  /**
   * @param {Change} change
   * @param {boolean} isPersons
   */
  #store(change, isPersons) {
    const place = this.#place;
    const stored = recall(`game.${place.id}`);
    const entry = change instanceof Object ? change.write : null;
    const isOvertaken = stored?.time !== place.seen && stored?.save !== entry?.save;
    // A game joins my games only with a person's first move in it.
    if (!isPersons && (isOvertaken || !stored)) return;
    // Where another tab has gone on with this record, both versions are kept.
    if (change === "leave" || isOvertaken) Object.assign(place, { id: newKey(), seen: undefined });
    place.isVisit = false;
    if (change === "leave") {
      this.link?.close();
      this.link = null;
      return;
    }
    // The time also tells one version from the next, so no two may share it.
    const time = Date.now() + Math.random();
    const isKept = remember(`game.${place.id}`, entry && { ...entry, id: place.id, time });
    if (isKept) place.seen = entry ? time : undefined;
    else if (!this.#isUnsaved) this.#tell(new Trouble(t("NotSaved")));
    this.#isUnsaved = !isKept;
  }

  /** Each tab keeps its own place, so that a reload never brings up another tab's game. */
  #notePlace() {
    const steps = this.#place.steps.filter(({ found, reply, rounds }) => !(found ?? reply ?? rounds));
    const hasWork = steps.some(isWork);
    remember(this.link ? "visit" : "tab", { ...this.#place, steps }, "sessionStorage");
    if (!this.link && (hasWork || !this.#place.isVisit)) remember("latest", { ...this.#place, steps: hasWork ? steps : [], study: hasWork ? this.#place.study : undefined });
  }

  #runSearches() {
    const { turn, search } = this.#closed.signal.aborted ? { turn: null, search: null } : this.reply;
    this.#run("search", search, async (signal) => ({ found: await request("/ui/search", Object(search), { signal, searchMs: SEARCH_MS }) }));
    this.#run("think", turn, async (signal) => {
      const [{ command }] = await Promise.all([request("/ui/think", Object(turn), { signal, searchMs: THINKING_MS }), pause(catalogue.replyMs)]);
      return { reply: [turn, command] };
    });
  }

  /**
   * Dropping a request is what stops the server's search.
   * @param {string} kind
   * @param {Opaque | null} wanted
   * @param {(signal: AbortSignal) => Promise<Step>} find
   */
  #run(kind, wanted, find) {
    const key = JSON.stringify(wanted);
    if (key === this.#searches[kind]?.key) return;
    this.#searches[kind]?.running.abort();
    const running = new AbortController();
    this.#searches[kind] = { key, running };
    if (wanted) find(running.signal).then((step) => running.signal.aborted || this.take(step), this.#listener.failed);
  }
}
