// The page's language, and the service's catalogue of words.

import { recall, remember } from "./storage.js";

/** @type {"en" | "zh"} */
export let language = String(recall("language") ?? navigator.language).startsWith("zh") ? "zh" : "en";

/** Set once, before anything is drawn. @type {import("./types.js").Catalogue} */
export let catalogue;

/** @param {import("./types.js").Catalogue} received */
export function setCatalogue(received) {
  catalogue = received;
  translatePage();
}

/**
 * @template T
 * @param {import("./types.js").Both<T>} both
 */
export const say = (both) => both[language === "zh" ? 1 : 0];

/**
 * @param {string} label A key of locales/en/labels.ftl.
 * @param {Record<string, string | number>} values
 */
export function t(label, values = {}) {
  return say(catalogue.labels[label]).replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {"en" | "zh"} chosen */
export function setLanguage(chosen) {
  remember("language", (language = chosen));
  translatePage();
}

let translated = () => {};

/** @param {() => void} listener */
export function onLanguage(listener) {
  translated = listener;
}

function translatePage() {
  translated();
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = t(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = t(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    if ("placeholder" in element) element.placeholder = label;
  }
}

/**
 * One of the server's clauses as a sentence. A cell's name keeps its lower case.
 * @param {string} clause
 */
export function sentence(clause) {
  const capitalised = clause.replace(/^[a-z](?=[a-z ])/, (initial) => initial.toUpperCase());
  // The catalogue's own request may be refused.
  return catalogue ? t("Sentence", { clause: capitalised }) : capitalised;
}
