// Which game is on the screen: the one that the address names, or that is chosen or opened.

import { Chooser, lastChoice } from "./chooser.js";
import { wireControls } from "./controls.js";
import { find, setText } from "./dom.js";
import { Games } from "./games.js";
import { hasServer } from "./host.js";
import { wireLesson } from "./lesson.js";
import { LocalGame } from "./local.js";
import { OnlineGame, seatAt } from "./online.js";
import { hasOtherGames, wireImport } from "./import.js";
import { delayText } from "./panel.js";
import { guardPresses, settle } from "./presses.js";
import { current, failed, listener, notify, onRender, render, switchTo } from "./screen.js";
import { migrate, recall, remember, savedGames } from "./storage.js";
import { catalogue, setCatalogue, t } from "./text.js";
import { Trouble, delay, newKey, onDelay, onWorkerFailure, request } from "./transport.js";
import { canRunWorkers } from "./workers.js";

/** @import { Seat } from "./storage.js" */
/** @import { Choice, GameReply } from "./types.js" */

const chooser = new Chooser(start);
const games = new Games((entry, signal) => ("save" in entry ? resume(entry, signal) : enter(entry.id, entry, signal)));

/** @param {import("./panel.js").Game} game */
function show(game) {
  switchTo(game);
  void games.remind(game instanceof LocalGame);
}

/**
 * @param {GameReply} reply
 * @param {{ id?: string, isVisit?: boolean }} origin
 */
const showLocal = (reply, origin) => show(new LocalGame(reply, listener, origin));

/**
 * @param {string} id
 * @param {Seat | null} seat
 * @param {AbortSignal} [signal]
 */
async function enter(id, seat, signal) {
  const [reply, invitation] = await Promise.all([
    request(`/ui/games/${id}`, undefined, { token: seat?.token, signal }),
    request(`/api/games/${id}/link`, undefined, { signal }),
  ]);
  // This machine started the game at another of its addresses, so any seat is remembered there.
  if (!seat && invitation.home) location.replace(`${invitation.home}/g/${id}`);
  else show(new OnlineGame(id, reply, invitation, seat, listener));
}

/**
 * @param {{ id: string, save: string, isVisit?: boolean }} place
 * @param {AbortSignal} [signal]
 */
async function resume({ id, save, isVisit }, signal) {
  // Another tab may have gone on with it since.
  const latest = recall(`game.${id}`)?.save ?? save;
  showLocal(await request("/ui/command", { save: latest }, { signal }), { id, isVisit });
}

/**
 * @param {Choice} choice
 * @param {AbortSignal} [signal]
 */
async function start(choice, signal) {
  const reply = await request("/ui/start", choice, { signal });
  if (!reply.create) return showLocal(reply, {});
  const { id, token } = await request("/api/games", reply.create, { key: newKey(), signal });
  const seat = { id, token, time: Date.now() };
  remember(`seat.${id}`, seat);
  await enter(id, seat, signal);
}

/** The game that was left, or else a new one like the last that was chosen. */
async function goOn() {
  const place = recall("tab", "sessionStorage") ?? recall("latest") ?? savedGames().find((saved) => !saved.isOver);
  try {
    if (place) return await resume(place);
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    await startAfresh();
    throw error;
  }
  await startAfresh();
}

async function startAfresh() {
  const choice = lastChoice();
  const isLocal = !["online", "computers"].includes(choice.opponent);
  showLocal(await request("/ui/start", isLocal ? choice : catalogue.usualChoice), { isVisit: true });
}

/** Opens what the address names. */
async function arrive() {
  const id = hasServer && location.pathname.match(/^\/g\/([^/]+)/)?.[1].toLowerCase();
  const query = new URLSearchParams(location.search);
  try {
    if (id) return await enter(id, seatAt(id));
    if (["game", "moves", "setup"].some((name) => query.has(name))) {
      return showLocal(await request("/ui/link", Object.fromEntries(query)), { isVisit: true });
    }
  } catch (error) {
    if (!(error instanceof Trouble)) throw error;
    await goOn();
    throw new Trouble(t("BadLink", { cause: error.message }));
  }
  await goOn();
}

function showDelay() {
  find("#stalled").hidden = (delay()?.kind ?? "waiting") === "waiting";
  if (!current) return;
  for (const place of ["#chooser-delay", "#games-delay"]) setText(place, delayText());
  render();
}

async function main() {
  document.documentElement.classList.add("started");
  if (!hasServer && !canRunWorkers()) return find("#too-old").removeAttribute("hidden");
  migrate();
  guardPresses();
  wireControls();
  wireImport();
  wireLesson();
  onDelay(showDelay);
  onWorkerFailure(() => current && notify(t("WorkerFailed"), true));
  onRender(({ game }) => (find("#other-games").hidden = !hasOtherGames(game)));
  setCatalogue(await request("/ui/catalogue", {}));
  find("#new-game").addEventListener("click", () => chooser.open());
  find("#my-games").addEventListener("click", () => void games.open());
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", () => settle(find("#board", SVGSVGElement)));
  }
  addEventListener("popstate", () => arrive().catch(failed));
  await arrive().catch(failed);
  // Only now, so that storing the site does not hold its first move up. Plain HTTP allows none.
  if (!hasServer) await navigator.serviceWorker?.register("offline.js").catch(() => {});
}

if (!document.documentElement.classList.contains("broken")) void main();
