// The panel of settings. Each takes effect as it is changed.

import { openDialog } from "./dialogs.js";
import { field, find, setText } from "./dom.js";
import { restyle, showNumbers, showsNumbers, style } from "./look.js";
import { go } from "./opening.js";
import { place } from "./places.js";
import { current, failed, render } from "./screen.js";
import { isMuted, mute } from "./sound.js";
import { recall, remember, rememberName } from "./storage.js";
import { catalogue, language, setLanguage } from "./text.js";

let theme = recall("theme") ?? "";

/** The service words every sentence, so it is asked for all of them again. */
function reword() {
  current?.link?.refresh();
  current?.refresh();
  go(place).catch(failed);
}

/** @type {Record<string, (field: HTMLInputElement) => void>} */
const SETTINGS = {
  language: ({ value }) => (setLanguage(value === "zh" ? "zh" : "en"), reword()),
  nickname: ({ value }) => rememberName(value),
  theme({ value }) {
    theme = value;
    remember("theme", value || null);
    dispatchEvent(new CustomEvent("theme", { detail: value }));
  },
  rows: ({ value }) => (restyle({ rows: value === "top" || value === "bottom" ? value : undefined }), reword()),
  sound: ({ checked }) => mute(!checked),
  stones: ({ checked }) => (restyle({ pieces: checked ? "stones" : "marks" }), reword()),
  numbers: ({ checked }) => (showNumbers(checked), render()),
};

const form = find("#preferences", HTMLFormElement);
form.addEventListener("input", ({ target }) => {
  const changed = /** @type {HTMLInputElement} */ (target);
  SETTINGS[changed.name](changed);
});

export function showSettings() {
  for (const [name, value] of Object.entries({ language, theme, nickname: recall("choice")?.name ?? "", rows: style.rows ?? "" })) field(form, name).value = value;
  for (const [name, isOn] of Object.entries({ sound: !isMuted, stones: style.pieces !== "marks", numbers: showsNumbers })) field(form, name).checked = isOn;
  setText("#version", `inarow ${catalogue.version}`);
  openDialog("#settings");
}
