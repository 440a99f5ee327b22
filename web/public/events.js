// The numbers of src/app/platform/event.h.
export const Kind = Object.freeze({
  pointerMove: 1, pointerDown: 2, pointerUp: 3, pointerGone: 4, wheel: 5, key: 6,
  field: 8, paste: 9, file: 10, answer: 11, loading: 12, hidden: 13, shown: 14, link: 15,
  keyUp: 16, focus: 17, press: 18, store: 19,
});

const NAMED_KEYS = [
  "Enter", "Escape", "Tab", "Backspace", "Delete", "ArrowLeft", "ArrowRight", "ArrowUp",
  "ArrowDown", "Home", "End", "PageUp", "PageDown",
];
const FIRST_NAMED_KEY = 256;
const SHIFT = 1 << 10;
const CONTROL = 1 << 11;

/**
 * @typedef {object} AppEvent
 * @property {number} kind
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [amount]
 * @property {number} [key]
 * @property {string | Uint8Array} [data]
 * @property {string} [path]
 *
 * @typedef {(event: AppEvent) => void} Send
 */

/**
 * The app's number for a key, or 0 for one that is left to the browser.
 * @param {KeyboardEvent} event
 * @returns {number}
 */
export function keyOf(event) {
  const control = event.ctrlKey || event.metaKey;
  const shift = event.shiftKey ? SHIFT : 0;
  const named = NAMED_KEYS.indexOf(event.key);
  const letter = event.key.toLowerCase();
  if (event.altKey || (control && !["c", "o", "y", "z"].includes(letter))) {
    return 0;
  }
  if (named >= 0) {
    return (FIRST_NAMED_KEY + named) | shift;
  }
  return /^[ -~]$/.test(letter) ? letter.charCodeAt(0) | (control ? CONTROL | shift : 0) : 0;
}
