// The page's own elements for the app's text field, which bring up the keyboard and do the editing.
const LINE = /** @type {HTMLInputElement} */ (document.getElementById("field"));
const LINES = /** @type {HTMLTextAreaElement} */ (document.getElementById("lines"));

export class Field {
  elements = [LINE, LINES];

  /** @returns {HTMLInputElement | HTMLTextAreaElement} the one on show, if any is */
  get element() {
    return LINES.hidden ? LINE : LINES;
  }

  /**
   * @param {number[]} place a width of 0 hides it
   * @param {string} text
   * @param {number} caret in bytes, or -1 if all of the text is selected
   * @param {number} secret 1 for a password
   * @param {string} ink a colour for a text of several lines, and else empty
   * @param {number} size of its letters
   */
  show([x, y, width, height], text, caret, secret, ink, size) {
    const element = width === 0 ? null : ink ? LINES : LINE;
    const appears = element?.hidden;
    for (const other of this.elements) {
      other.hidden = other !== element;
      if (other.hidden) other.value = "";
    }
    const type = secret ? "password" : "text";
    if (LINE.type !== type) LINE.type = type;
    if (!element) return;
    element.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    // Below 16 pixels, an iPhone would zoom in on it.
    if (ink) Object.assign(element.style, { color: ink, fontSize: `${Math.max(size, 16)}px` });
    if (appears || element.value !== text) {
      const before = new TextDecoder().decode(new TextEncoder().encode(text).slice(0, caret));
      element.value = text;
      if (caret < 0) element.select();
      else element.setSelectionRange(before.length, before.length);
    }
    if (appears) element.focus();
  }
}
