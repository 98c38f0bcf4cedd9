// A network game. The server decides; this mirrors it, and reconnects by itself.

import { style } from "./look.js";
import { recall, remember } from "./storage.js";
import { language, t } from "./text.js";
import { Trouble, newKey, request } from "./transport.js";

/** @import { Command, GameReply, Invitation, Listener } from "./types.js" */
/** @import { Seat } from "./storage.js" */

/** A line that has been silent this long is tested, and given up if it stays silent. */
const QUIET_MS = 6000;
const ANSWER_MS = 3000;

/**
 * The seat that this browser holds, or that the address does where nothing can be stored.
 * @param {string} id
 * @returns {Seat | null}
 */
export function seatAt(id) {
  const { token, key } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const isInAddress = location.pathname === `/g/${id}` && /^\w+$/.test(token ?? key ?? "");
  return recall(`seat.${id}`) ?? (isInAddress ? { id, token, key, time: Date.now() } : null);
}

export class OnlineGame {
  /** The command that is on its way. @type {Command | null} */
  pending = null;
  isConnected = true;
  /** When `reply` arrived, which is what its clocks count from. */
  receivedAt = performance.now();
  #seat;
  #isJoining = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #timer = 0;
  #failures = 0;
  #closed = new AbortController();
  #listener;

  /**
   * @param {string} id
   * @param {GameReply} reply
   * @param {Invitation} invitation
   * @param {Seat | null} seat
   * @param {Listener} listener
   */
  constructor(id, reply, invitation, seat, listener) {
    this.id = id;
    this.reply = reply;
    this.invitation = invitation;
    this.#seat = seat;
    this.#listener = listener;
  }

  begin() {
    const { signal } = this.#closed;
    addEventListener("online", () => this.#connect(), { signal });
    addEventListener("offline", () => this.#retry(), { signal });
    // A phone that wakes up may hold a socket that died while it slept.
    addEventListener("visibilitychange", () => document.hidden || this.#connect(), { signal });
    this.#connect();
    this.#listener.changed();
    if (this.#seat?.token) this.#hold(this.#seat);
    else if (this.#seat) void this.join(this.#seat.name ?? "");
  }

  /** The game is the server's, so a study of it is kept as a record of its own. */
  get #studyId() {
    return `${this.id}-${this.reply.view.round}`;
  }

  /** @returns {string | undefined} */
  get studied() {
    return recall(`game.${this.#studyId}`)?.save;
  }

  /** @param {string} save */
  adopt(save) {
    remember(`game.${this.#studyId}`, { id: this.#studyId, save, isOver: true, time: Date.now() });
  }

  close() {
    this.#closed.abort();
    this.#hangUp();
  }

  /** Shows the game again, in the present language and style. */
  refresh() {
    this.#connect();
  }

  /**
   * The key is kept before it is sent, so even a reply that never comes loses no seat.
   * @param {string} name
   */
  async join(name) {
    if (this.#isJoining) return;
    this.#isJoining = true;
    const key = this.#seat?.key ?? newKey();
    this.#hold({ id: this.id, key, name, time: Date.now() });
    try {
      const { token } = await request(`/api/games/${this.id}/join`, { name, opening: "swap2" }, { key, signal: this.#closed.signal });
      this.#hold({ id: this.id, token, time: Date.now() });
      this.#connect();
    } catch (error) {
      if (error instanceof Trouble) this.#hold(null);
      this.#listener.failed(error);
    }
    this.#isJoining = false;
  }

  /** @param {Seat | null} seat */
  #hold(seat) {
    this.#seat = seat;
    if (remember(`seat.${this.id}`, seat)) return;
    const secret = seat?.token ? `#token=${seat.token}` : seat ? `#key=${seat.key}` : "";
    history.replaceState(null, "", location.pathname + secret);
    if (seat?.token) this.#listener.failed(new Trouble(t("SeatNotSaved")));
  }

  /** @param {Command} command */
  async send(command) {
    if (this.pending || !this.isConnected) return;
    this.pending = command;
    this.#listener.changed();
    const order = { command, round: this.reply.view.round };
    const options = { token: this.#seat?.token, key: newKey(), signal: this.#closed.signal };
    try {
      const reply = await request(`/ui/games/${this.id}`, order, options);
      if (this.pending === command) this.pending = null;
      // The socket should have brought this too, so it had better do so soon.
      if (reply.revision > this.reply.revision) this.#expectAnswer();
      this.#take(reply.revision >= this.reply.revision ? reply : this.reply);
    } catch (error) {
      if (this.pending !== command) return;
      this.pending = null;
      this.#listener.failed(error);
    }
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    // Even one that is still opening, or the browser would make the next one wait for it.
    this.#socket.close();
    this.#socket = null;
  }

  #connect() {
    this.#hangUp();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ui/games/${this.id}/events`);
    const greet = () => {
      socket.send(JSON.stringify({ token: this.#seat?.token, lang: language, style }));
      this.#expectAnswer();
    };
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = greet;
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(greet, QUIET_MS);
      const reply = JSON.parse(data);
      // After a break it is believed in any case: the server may be back from a backup.
      const isLatest = !this.isConnected || reply.revision >= this.reply.revision;
      this.isConnected = true;
      this.#failures = 0;
      if (isLatest) this.#take(reply);
    };
  }

  /** The wait grows with each failure, so that a slow link gets through too. */
  #expectAnswer() {
    if (!this.#socket) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(), ANSWER_MS * Math.min(1 + this.#failures, 4));
  }

  #retry() {
    this.#hangUp();
    // The spread keeps a whole class from returning in the same instant.
    const delay = (1 + Math.random()) * 100 * 2 ** Math.min(this.#failures++, 4);
    this.#timer = setTimeout(() => this.#connect(), delay);
    this.isConnected = false;
    this.#listener.changed();
  }

  /** @param {GameReply} reply */
  #take(reply) {
    const { view, summary } = reply;
    const move = this.pending instanceof Object && "move" in this.pending ? this.pending.move : null;
    // A move that is on the board needs no other answer.
    if (move && view.moves[move.ply]?.cell === move.cell) this.pending = null;
    if (reply !== this.reply) this.receivedAt = performance.now();
    if (this.#seat?.token && (reply.revision !== this.reply.revision || !this.#seat.summary)) {
      this.#seat = { ...this.#seat, summary, isOver: view.outcome !== null, time: Date.now() };
      remember(`seat.${this.id}`, this.#seat);
    }
    this.reply = reply;
    this.#listener.changed();
  }
}
