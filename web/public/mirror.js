// Real elements for what the app draws, so that a screen reader can play.
import { Kind } from "./events.js";

/**
 * As src/app/access/mirror.c writes them.
 * @typedef {{name: string, place: number[]}} Placed
 * @typedef {Placed & {role: number, key: string, value: number, least?: number, most?: number,
 *   step?: number, cells?: Placed[]}} Part
 * @typedef {{language: string, screen: string, dialog: string, focus: string, cursor: number, parts: Part[]}} Page
 */

// In the order of enum role in src/app/ui/readout.h.
const ROLES = ["text", "heading", "button", "choice", "switch", "slider", "field", "board"];
/** @type {Record<string, string>} */
const TAGS = { text: "p", heading: "h2", slider: "input", board: "div" };
const KEPT_ANNOUNCEMENTS = 12;

/**
 * A screen reader may take any write for news.
 * @param {Element} element
 * @param {Record<string, string | number | boolean | null | undefined>} attributes
 */
function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
  }
}

/**
 * @param {Element} element
 * @param {Placed} placed
 */
function fill(element, { name, place: [x, y, width, height] }) {
  set(element, { style: `left:${x}px;top:${y}px;width:${Math.max(width, 1)}px;height:${Math.max(height, 1)}px` });
  if (element instanceof HTMLInputElement) set(element, { "aria-label": name });
  else if (element.textContent !== name) element.textContent = name;
}

/**
 * @param {Element} board
 * @param {Placed[]} cells
 * @param {number} cursor
 */
function fillBoard(board, cells, cursor) {
  const size = Math.round(Math.sqrt(cells.length));
  if (board.children.length !== size) {
    const row = `<div role="row">${'<div role="gridcell"><button></button></div>'.repeat(size)}</div>`;
    board.innerHTML = row.repeat(size);
  }
  board.querySelectorAll("button").forEach((button, cell) => {
    set(button, { "data-key": "board", "data-cell": cell, tabindex: cell === cursor ? 0 : -1 });
    fill(button, cells[cell]);
  });
}

/**
 * @param {HTMLElement} element
 * @param {Part} part
 * @param {number} cursor
 */
function update(element, part, cursor) {
  const role = ROLES[part.role];
  if (role === "board") {
    set(element, { role: "grid", "aria-label": part.name });
    fillBoard(element, part.cells ?? [], cursor);
    return;
  }
  set(element, { "data-key": part.key || null });
  if (role === "choice") set(element, { "aria-pressed": part.value > 0 });
  if (role === "switch") set(element, { role, "aria-checked": part.value > 0 });
  if (element instanceof HTMLInputElement) {
    set(element, { type: "range", min: part.least, max: part.most, step: part.step });
    element.value = String(part.value);
  }
  fill(element, part);
}

export class Mirror {
  #root = /** @type {HTMLElement} */ (document.getElementById("mirror"));
  #announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  /** @type {Element | null} the one with the app's focus */
  #focused = null;
  #json = "";
  #field;

  /**
   * @param {import("./field.js").Field} field
   * @param {import("./events.js").Send} send
   */
  constructor(field, send) {
    this.#field = field;
    /**
     * @param {number} kind
     * @param {EventTarget | null} target
     */
    const pass = (kind, target) => {
      if (!(target instanceof HTMLElement) || !target.dataset.key) return;
      const key = Number(target instanceof HTMLInputElement ? target.value : (target.dataset.cell ?? 0));
      send({ kind, key, data: target.dataset.key });
    };
    this.#root.addEventListener("click", ({ target }) => pass(Kind.press, target));
    this.#root.addEventListener("input", ({ target }) => pass(Kind.press, target));
    this.#root.addEventListener("focusin", ({ target }) => target !== this.#focused && pass(Kind.focus, target));
  }

  /** @param {string} json */
  show(json) {
    if (json === this.#json) return;
    this.#json = json;
    const page = /** @type {Page} */ (JSON.parse(json));
    const title = page.parts.find((part) => ROLES[part.role] === "heading")?.name ?? "Parlour";
    set(document.documentElement, { lang: page.language });
    set(this.#root, { role: page.dialog ? "dialog" : "region", "aria-label": title });
    set(this.#field.element, { "aria-label": title });
    this.#arrange(page);
    this.#followFocus(page);
  }

  /** @param {string} words */
  announce(words) {
    this.#announcer.append(Object.assign(document.createElement("p"), { textContent: words }));
    if (this.#announcer.children.length > KEPT_ANNOUNCEMENTS) this.#announcer.firstElementChild?.remove();
  }

  /**
   * An element stays for as long as its part does, so that a reader keeps its place.
   * @param {Page} page
   */
  #arrange(page) {
    /** @type {Map<string, HTMLElement>} */
    const elements = new Map();
    let texts = 0;
    for (const part of page.parts.filter(({ role }) => ROLES[role] !== "field")) {
      const id = [page.screen, page.dialog, part.role, part.key || texts++].join(" ");
      const element = this.#elements.get(id) ?? document.createElement(TAGS[ROLES[part.role]] ?? "button");
      update(element, part, page.cursor);
      elements.set(id, element);
    }
    for (const [id, element] of this.#elements) {
      if (!elements.has(id)) element.remove();
    }
    [...elements.values()].forEach((element, index) => {
      if (this.#root.children[index] !== element) this.#root.insertBefore(element, this.#root.children[index] ?? null);
    });
    this.#elements = elements;
  }

  /** @param {Page} page */
  #followFocus({ focus, cursor }) {
    const selector = focus === "board" ? `[data-cell="${cursor}"]` : `[data-key="${CSS.escape(focus)}"]`;
    const element = focus === "field" ? this.#field.element : this.#root.querySelector(selector);
    const moves = element !== this.#focused || document.activeElement === document.body;
    this.#focused = element;
    if (moves && element instanceof HTMLElement) element.focus({ preventScroll: true });
  }
}
