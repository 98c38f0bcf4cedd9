// One gesture is one action. A second press counts, unless it would only undo the first, or lands
// on something that the first has brought under the finger.

/** As long as the slowest usual setting for a double click. */
const GESTURE_MS = 500;
/** Two presses on Undo that are further apart than this are two on purpose. */
const BOUNCE_MS = 180;
/** How far a finger drifts between two taps. */
const DRIFT = 32;
const CONTROL = "button, a, .cell";

/** @type {{ x: number, y: number, time: number, target: Element } | null} */
let last = null;
/** The buttons that come unbidden, and were there when the screen was last drawn. @type {WeakSet<Element>} */
const known = new WeakSet();

/** @param {MouseEvent} event */
function guard(event) {
  const target = event.target instanceof Element ? event.target : null;
  if (!event.isTrusted || !target) return;
  const control = target.closest(CONTROL) ?? target;
  const press = { x: event.clientX, y: event.clientY, time: event.timeStamp, target: control };
  if (last && press.time - last.time < GESTURE_MS) {
    const isRepeatable = control.matches(".cell, [data-repeats]") || (control.matches("[data-undoes]") && press.time - last.time > BOUNCE_MS);
    const hasChanged = document.elementFromPoint(last.x, last.y)?.closest(CONTROL) !== last.target;
    const isSecond = control === last.target ? !isRepeatable : hasChanged && Math.hypot(press.x - last.x, press.y - last.y) < DRIFT;
    if (isSecond) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
  }
  last = control.matches(CONTROL) ? press : null;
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

/** A button that the other player has brought up takes no press for a moment. */
export function settleNewButtons() {
  for (const button of document.querySelectorAll("[data-unbidden]")) {
    if (button.hasAttribute("hidden")) known.delete(button);
    else if (!known.has(button)) {
      known.add(button);
      button.classList.add("settling");
      setTimeout(() => button.classList.remove("settling"), GESTURE_MS);
    }
  }
}
