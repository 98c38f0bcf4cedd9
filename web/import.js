// Records and positions, coming and going: a file, a paste, a list to choose from, text and a picture.

import { find, html, setText } from "./dom.js";
import { hasServer, home } from "./host.js";
import { LocalGame } from "./local.js";
import { showsNumbers } from "./look.js";
import { OnlineGame } from "./online.js";
import { current, listener, notify, switchTo } from "./screen.js";
import { say, sentence } from "./text.js";
import { Trouble, request } from "./transport.js";

/** @import { Listed } from "./types.js" */

/** One byte over the service's limit is enough for it to name that. */
const MOST_FILE_BYTES = (hasServer ? 256 << 10 : 64 << 20) + 1;
/** Of a picture, to the unit of its drawing. */
const PIXELS = 2;

/** The games of the last file that had several. @type {Listed[]} */
let lastList = [];

const dialog = (/** @type {string} */ selector) => find(selector, HTMLDialogElement);
const spoken = (/** @type {Listed["notes"]} */ notes) => notes.map((note) => sentence(say(note))).join(" ");

/**
 * Shows a refusal in the dialog that it concerns.
 * @param {string} place
 */
const tellIn = (place) => (/** @type {unknown} */ error) => {
  if (!(error instanceof Trouble)) throw error;
  setText(place, error.message);
};

/**
 * @param {Pick<Listed, "save" | "notes">} record
 * @param {boolean} isOwn The person has made it, so it joins my games at once.
 */
export async function openRecord({ save, notes }, isOwn = false) {
  const game = new LocalGame(await request("/ui/command", { save }), listener, { isVisit: true });
  switchTo(game);
  if (isOwn) game.adopt(save);
  notify(spoken(notes));
}

/** @param {Listed[]} games */
async function offer(games) {
  if (games.length === 1) return openRecord(games[0]);
  lastList = games;
  const row = (/** @type {Listed} */ listed, /** @type {number} */ at) => {
    const { game, opponent, result } = say(listed.summary);
    const opener = html("button", { class: "entry" }, html("strong", {}, `${at + 1}. ${opponent}`), html("span", { class: "muted" }, `${game} · ${result}`));
    opener.addEventListener("click", () => openRecord(listed).then(() => dialog("#records").close(), tellIn("#records-notice")));
    return html("li", {}, opener);
  };
  setText("#records-notes", spoken(games[0].notes));
  setText("#records-notice", "");
  find("#record-list").replaceChildren(...games.map(row));
  dialog("#records").showModal();
}

/** @param {Blob} file */
export async function openFile(file) {
  const bytes = await file.slice(0, MOST_FILE_BYTES).arrayBuffer();
  await offer((await request("/ui/open", new Blob([bytes]))).games);
}

/** @param {import("./panel.js").Game} game */
export const hasOtherGames = (game) => (game instanceof OnlineGame ? game.reply.view.round > 0 && game.reply.view.outcome !== null : lastList.length > 0);

/**
 * The rounds of a network game, or else the last file's games again.
 * @param {import("./panel.js").Game} game
 */
export async function listOtherGames(game) {
  if (game instanceof OnlineGame) await openFile(new Blob([await request(`/api/games/${game.id}/record`, undefined, { isText: true })]));
  else await offer(lastList);
}

/** @param {import("./types.js").StudyView} study */
export function showPosition({ text, link }) {
  find("#as-text", HTMLInputElement).value = text;
  find("#as-link", HTMLInputElement).value = `${location.origin}${home}?${link}`;
  setText("#paste-notice", "");
  dialog("#position-box").showModal();
}

/** Chat programs take PNG, but few take SVG. */
async function savePicture() {
  if (!current) return;
  const { position, ply, mainPlies } = current.study.view;
  const { svg } = await request("/ui/picture", { position, numbers: showsNumbers || ply > mainPlies });
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PIXELS, image.height * PIXELS);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  html("a", { href: URL.createObjectURL(await canvas.convertToBlob()), download: `inarow-${current.game.reply.view.game}.png` }).click();
}

async function openPasted() {
  const field = find("#pasted", HTMLTextAreaElement);
  const { games } = await request("/ui/paste", { text: field.value, game: current?.game.reply.view.game });
  field.value = "";
  dialog("#position-box").close();
  await offer(games);
}

export function wireImport() {
  find("#close-records").addEventListener("click", () => dialog("#records").close());
  find("#close-position").addEventListener("click", () => dialog("#position-box").close());
  find("#picture").addEventListener("click", () => savePicture().catch(tellIn("#paste-notice")));
  find("#pasting").addEventListener("submit", (event) => {
    event.preventDefault();
    openPasted().catch(tellIn("#paste-notice"));
  });
  const input = find("#file", HTMLInputElement);
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = "";
    if (file) openFile(file).catch(listener.failed);
  });
}
