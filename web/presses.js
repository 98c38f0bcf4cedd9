// One gesture is one action: a second press, or a control that has just come under the pointer,
// does nothing.

/** As long as the slowest usual setting for a double click. */
const GESTURE_MS = 500;
/** How far a finger drifts between two taps. On the board a neighbouring cell may be meant. */
const DRIFT = 32;
const DRIFT_ON_BOARD = 10;

/** @type {{ x: number, y: number, time: number, target: Element } | null} */
let last = null;
/** Where each control was when the screen was last drawn. @type {WeakMap<Element, string>} */
const places = new WeakMap();
/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();

/** @param {MouseEvent} event */
function guard(event) {
  const target = event.target instanceof Element ? event.target : null;
  if (!event.isTrusted || !target) return;
  const control = target.closest("button, a, .cell") ?? target;
  const press = { x: event.clientX, y: event.clientY, time: event.timeStamp, target: control };
  if (last && press.time - last.time < GESTURE_MS) {
    const isSame = control === last.target;
    const drift = control.matches(".cell") && last.target.matches(".cell") ? DRIFT_ON_BOARD : DRIFT;
    const isSecond = isSame ? !control.matches("[data-repeats]") : Math.hypot(press.x - last.x, press.y - last.y) < drift;
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
  }
  last = control.matches("button, a, .cell") ? press : null;
}

export function guardPresses() {
  addEventListener("click", guard, true);
  addEventListener(
    "keydown",
    (event) => {
      const isPress = event.key === "Enter" || event.key === " ";
      const isTyping = (event.key === " " && event.target instanceof HTMLInputElement) || event.target instanceof HTMLTextAreaElement;
      if (!isPress) last = null;
      if (!isPress || isTyping || (event.target instanceof Element && event.target.matches("[data-repeats]"))) return;
      // A key that is held, or pressed again as the focus lands on the board, is no new move.
      const followsKey = last !== null && last.x === 0 && last.y === 0 && event.timeStamp - last.time < GESTURE_MS;
      if (event.repeat || followsKey) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    true,
  );
}

/**
 * Lets no pointer reach `element` for a moment.
 * @param {Element} element
 */
export function settle(element) {
  element.classList.add("settling");
  clearTimeout(timers.get(element));
  timers.set(element, setTimeout(() => element.classList.remove("settling"), GESTURE_MS));
}

/** Settles each button that has appeared or moved since the last call, unless a press asked for it. */
export function settleMovedButtons() {
  for (const button of document.querySelectorAll("main button[id]:not([data-expected])")) {
    const { x, y, width } = button.getBoundingClientRect();
    const place = width === 0 ? "" : `${Math.round((x + scrollX) / 8)} ${Math.round((y + scrollY) / 8)}`;
    if (place && places.has(button) && places.get(button) !== place) settle(button);
    places.set(button, place);
  }
}
