// The static site keeps itself for use offline, and says how that stands.

import { find, html, setText } from "./dom.js";
import { home } from "./host.js";
import { onLanguage, t } from "./text.js";

export async function install() {
  let state = "OfflineImpossible";
  let isNews = false;
  const show = () => {
    setText("#site-state", t(state));
    const reload = html("a", { href: location.href }, t(state));
    reload.addEventListener("click", (event) => (event.preventDefault(), location.reload()));
    find("#site-news").replaceChildren(state === "UpdateReady" ? reload : isNews ? t(state) : "");
  };
  onLanguage(show);
  // Plain HTTP allows none.
  const workers = navigator.serviceWorker;
  if (!workers) return show();
  state = workers.controller ? "OfflineReady" : "OfflineSoon";
  workers.addEventListener("controllerchange", () => {
    [state, isNews] = [state === "OfflineSoon" ? "OfflineReady" : "UpdateReady", true];
    show();
  });
  try {
    const registration = await workers.register("offline.js");
    addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
    // The address without its last slash is outside the worker's reach. But a browser keeps the
    // host's redirect from there, once it has seen it.
    const bare = new URL(".", location.href).href.slice(0, -1);
    if (home.lastIndexOf("/") > 0) await fetch(bare, { redirect: "manual" }).catch(() => {});
  } catch {
    if (!workers.controller) state = "OfflineImpossible";
  }
  show();
}
