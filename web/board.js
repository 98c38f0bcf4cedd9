// The SVG board. It knows no rules: it is told the stones, the legal cells and the winning ones.

import { svg } from "./dom.js";
import { t } from "./text.js";

/**
 * @typedef {import("./types.js").Side} Side
 * @typedef {import("./types.js").Note} Note
 *
 * @typedef {object} Scene
 * @property {number} width
 * @property {number} height
 * @property {Map<string, Side>} stones
 * @property {Set<string>} imagined The stones that belong to a line of the coach's.
 * @property {Set<string>} legal
 * @property {Side | null} toMove
 * @property {string | undefined} last
 * @property {string[]} completed The cells of the shape that ended the game.
 * @property {boolean} isShapeLost
 * @property {string | null} advised
 * @property {string | null} picked
 * @property {Map<string, Note>} notes
 */

const SHAPES = { X: "M27 27L73 73M73 27L27 73", O: "M50 23a27 27 0 1 0 0.01 0" };
/** @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-26, 0],
  End: [26, 0],
  PageUp: [0, -26],
  PageDown: [0, 26],
};

/** @type {(column: number, row: number) => string} */
const cellName = (column, row) => String.fromCharCode(97 + column) + (row + 1);

/** @type {(cell: string) => [number, number]} */
const coordinates = (cell) => [cell.charCodeAt(0) - 97, Number(cell.slice(1)) - 1];

/**
 * A stroke through a straight run of cells, or round a block of four.
 * @param {string[]} cells In reading order.
 */
function strikePath(cells) {
  const points = cells.map((cell) => coordinates(cell).map((at) => at * 100 + 50));
  const [[left, top], [right, bottom]] = [points[0], points[points.length - 1]];
  if (points.every(([x, y]) => (x - left) * (bottom - top) === (y - top) * (right - left))) {
    const [dx, dy] = [Math.sign(right - left) * 36, Math.sign(bottom - top) * 36];
    return `M${left - dx} ${top - dy}L${right + dx} ${bottom + dy}`;
  }
  // Several shapes at once, or a square: a frame round each cell is true of them all.
  const isSquare = cells.length === 4 && right - left === 100 && bottom - top === 100;
  const frame = (/** @type {number[]} */ [x, y], /** @type {number} */ side) => `M${x - 43} ${y - 43}h${side}v${side}h${-side}z`;
  return isSquare ? frame(points[0], 186) : points.map((point) => frame(point, 86)).join("");
}

export class Board {
  /** @type {Map<string, { element: SVGElement, content: SVGElement, drawn: string }>} */
  #cells = new Map();
  /** @type {Scene | null} */
  #scene = null;
  #overlay = svg("g");
  #ghost = svg("path", { class: "ghost", d: "" });
  #focused = "";
  /** Where the last press began. A browser moves a touch's click to what it takes to be meant. */
  #press = { cell: "", isTouch: false };
  #root;

  /**
   * @param {SVGSVGElement} root
   * @param {(cell: string, needsConfirming: boolean) => void} choose
   */
  constructor(root, choose) {
    this.#root = root;
    const cellOf = (/** @type {Event} */ { target }) =>
      (target instanceof Element && target.closest(".cell")?.getAttribute("data-cell")) || "";
    root.addEventListener("pointerdown", (event) => {
      this.#press = { cell: this.#cellAt(event), isTouch: event.pointerType !== "mouse" };
    });
    root.addEventListener("pointerover", (event) => event.pointerType === "mouse" && this.#showGhost(cellOf(event)));
    root.addEventListener("pointercancel", () => (this.#press = { cell: "", isTouch: false }));
    root.addEventListener("pointerleave", () => this.#showGhost(""));
    root.addEventListener("click", (event) => {
      // A screen reader clicks without pressing.
      const { cell, isTouch } = this.#press.cell ? this.#press : { cell: cellOf(event), isTouch: false };
      this.#press = { cell: "", isTouch: false };
      if (!cell) return;
      this.#makeTabStop(cell);
      choose(cell, isTouch && root.classList.contains("large"));
    });
    root.addEventListener("keydown", (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key in STEPS) this.#steer(STEPS[event.key]);
      else if (event.key === "Enter" || event.key === " ") choose(cellOf(event) || this.#focused, false);
      else return;
      event.preventDefault();
    });
  }

  /** @param {PointerEvent} event */
  #cellAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.#root.getScreenCTM()?.inverse());
    const within = (/** @type {number} */ at, /** @type {number} */ size) => (at > -30 && at < size * 100 + 30 ? Math.max(0, Math.min(Math.floor(at / 100), size - 1)) : NaN);
    const cell = cellName(within(x, this.#scene?.width ?? 0), within(y, this.#scene?.height ?? 0));
    return this.#cells.has(cell) ? cell : "";
  }

  focus() {
    this.#cells.get(this.#focused)?.element.focus({ preventScroll: true });
  }

  /** @param {Scene} scene */
  show(scene) {
    const before = this.#scene;
    if (scene.width !== before?.width || scene.height !== before.height) this.#build(scene);
    this.#scene = scene;
    for (const cell of this.#cells.keys()) {
      this.#showCell(cell, scene, cell === scene.last && before !== null && !before.stones.has(cell));
    }
    if (scene.completed.join() !== before?.completed.join()) {
      const looks = scene.isShapeLost ? "strike lost" : "strike";
      const strike = scene.completed.length ? [svg("path", { class: looks, d: strikePath(scene.completed), pathLength: 1 })] : [];
      this.#overlay.replaceChildren(this.#ghost, ...strike);
    }
    this.#showGhost("");
  }

  /** @param {Scene} scene */
  #build({ width, height }) {
    const longest = Math.max(width, height);
    const isLarge = longest > 6;
    const [margin, edge, fontSize] = [12 + longest * 3.6, 6 + longest * 2, 2 + longest * 2.5];
    const [wide, tall] = [width * 100 + margin + edge, height * 100 + margin + edge];
    const root = this.#root;
    root.setAttribute("viewBox", `${-margin} ${-margin} ${wide} ${tall}`);
    root.classList.toggle("large", isLarge);
    root.style.setProperty("--aspect", String(wide / tall));
    root.style.setProperty("--widest", `${Math.min(width * 60 + 380, 760)}px`);
    root.style.setProperty("--note-size", `${Math.min(11 + longest * 2.2, 40)}px`);

    const paper = svg("g", { "aria-hidden": "true", "font-size": fontSize });
    // A small board has only its inner lines, as on paper.
    const [from, more, inset] = isLarge ? [0, 1, 0] : [1, 0, 6];
    let lines = "";
    for (let x = from; x < width + more; x++) lines += `M${x * 100} ${inset}V${height * 100 - inset}`;
    for (let y = from; y < height + more; y++) lines += `M${inset} ${y * 100}H${width * 100 - inset}`;
    paper.append(svg("path", { class: "grid", d: lines }));

    this.#cells.clear();
    const rows = Array.from({ length: height }, (_, row) => {
      paper.append(svg("text", { x: -margin / 2, y: row * 100 + 50 }, String(row + 1)));
      const cells = Array.from({ length: width }, (_, column) => {
        const cell = cellName(column, row);
        if (row === 0) paper.append(svg("text", { x: column * 100 + 50, y: -margin / 2 }, cell[0]));
        const square = { x: 5, y: 5, width: 90, height: 90, rx: 10 };
        const content = svg("g", { "aria-hidden": "true" });
        const element = svg(
          "g",
          { role: "gridcell", "data-cell": cell, tabindex: -1, transform: `translate(${column * 100} ${row * 100})` },
          svg("rect", { class: "target", width: 100, height: 100 }),
          svg("rect", { class: "floor", ...square }),
          svg("circle", { class: "flag", cx: 85, cy: 15, r: isLarge ? 7 : 3 }),
          svg("rect", { class: "frame", ...square }),
          content,
        );
        this.#cells.set(cell, { element, content, drawn: "" });
        return element;
      });
      return svg("g", { role: "row" }, ...cells);
    });
    this.#overlay = svg("g", { "aria-hidden": "true" }, this.#ghost);
    root.replaceChildren(paper, ...rows, this.#overlay);
    this.#makeTabStop(cellName(width >> 1, height >> 1));
  }

  /**
   * @param {string} cell
   * @param {Scene} scene
   * @param {boolean} isFresh
   */
  #showCell(cell, scene, isFresh) {
    const slot = this.#cells.get(cell);
    if (!slot) return;
    const [side, note] = [scene.stones.get(cell), scene.notes.get(cell)];
    const states = {
      legal: scene.legal.has(cell),
      last: cell === scene.last,
      winning: scene.completed.includes(cell) && !scene.isShapeLost,
      losing: scene.completed.includes(cell) && scene.isShapeLost,
      advised: cell === scene.advised,
      selected: cell === scene.picked,
    };
    const classes = Object.entries(states).flatMap(([name, isOn]) => (isOn ? [name] : []));
    slot.element.setAttribute("class", ["cell", ...classes].join(" "));
    const remarks = [states.last && t("lastMove"), states.winning && t("winningCell"), states.losing && t("losingCell"), states.advised && t("advised"), note?.label, note?.spoken];
    slot.element.setAttribute("aria-label", [cell, side ?? t("empty"), ...remarks].filter(Boolean).join(", "));

    // Redrawing a mark that has not changed would cut its animation short.
    const drawn = [side, scene.imagined.has(cell), states.selected, note?.kind, note?.label].join();
    if (drawn === slot.drawn) return;
    slot.drawn = drawn;
    slot.content.replaceChildren();
    if (side) {
      const looks = ["stone", side, isFresh && "fresh", scene.imagined.has(cell) && "imagined"].filter(Boolean).join(" ");
      slot.content.append(svg("path", { class: looks, d: SHAPES[side], pathLength: 1 }));
    } else if (states.selected && scene.toMove) {
      slot.content.append(svg("path", { class: `ghost ${scene.toMove}`, d: SHAPES[scene.toMove] }));
    }
    if (note) {
      const half = Math.min(16 + Math.max(scene.width, scene.height) * 2.2, 43);
      const pill = svg("rect", { x: 50 - half, y: 50 - half * 0.66, width: 2 * half, height: half * 1.32, rx: half * 0.66 });
      slot.content.append(svg("g", { class: `note ${note.kind}` }, pill, svg("text", { x: 50, y: 50 }, note.label)));
    }
  }

  /** @param {string} cell */
  #showGhost(cell) {
    const side = this.#scene?.legal.has(cell) ? this.#scene.toMove : null;
    this.#ghost.setAttribute("d", side ? SHAPES[side] : "");
    if (!side) return;
    this.#ghost.setAttribute("class", `ghost ${side}`);
    this.#ghost.setAttribute("transform", this.#cells.get(cell)?.element.getAttribute("transform") ?? "");
  }

  /** @param {[number, number]} step */
  #steer([right, down]) {
    if (!this.#scene) return;
    const [column, row] = coordinates(this.#focused);
    const within = (/** @type {number} */ at, /** @type {number} */ size) => Math.max(0, Math.min(at, size - 1));
    this.#makeTabStop(cellName(within(column + right, this.#scene.width), within(row + down, this.#scene.height)));
    this.focus();
  }

  /**
   * The whole board is one stop for the Tab key.
   * @param {string} cell
   */
  #makeTabStop(cell) {
    this.#cells.get(this.#focused)?.element.setAttribute("tabindex", "-1");
    this.#cells.get(cell)?.element.setAttribute("tabindex", "0");
    this.#focused = cell;
  }
}
