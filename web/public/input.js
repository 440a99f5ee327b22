// Pointers, keys, the text field, the clipboard and files, as the app's events.
import { Kind, keyOf } from "./events.js";
import { isPhoto } from "./eye.js";

/** @typedef {import("./events.js").Send} Send */

const LARGEST_FILE = 64 << 20;
const GAME_FILE = /^[^.].*\.(parlour|pdn|fen|pgn|sgf|ggf|txt|transcript|obf|wtb|jou|trn|json|csv|tsv)$/i;
const LISTENING_KEY = "v"; // the only one that is held

/**
 * One pointer presses and drags; two pinch, which the app takes as the wheel.
 * @param {HTMLCanvasElement} canvas
 * @param {Send} send
 */
export function listenToPointers(canvas, send) {
  /** @type {Map<number, {x: number, y: number}>} */
  const down = new Map();
  let pinching = false;
  const spread = () => {
    const [a, b] = [...down.values()];
    return a && b ? Math.max(1, Math.hypot(a.x - b.x, a.y - b.y)) : 1;
  };
  /** @param {PointerEvent} event */
  const place = (event) => ({ x: event.offsetX, y: event.offsetY });

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, place(event));
    pinching = down.size > 1;
    send({ kind: pinching ? Kind.pointerGone : Kind.pointerDown, ...place(event) });
  });
  canvas.addEventListener("pointermove", (event) => {
    const before = spread();
    if (down.has(event.pointerId)) down.set(event.pointerId, place(event));
    send({ kind: Kind.pointerMove, ...place(event) });
    if (down.size > 1) send({ kind: Kind.wheel, amount: 12 * Math.log(spread() / before) });
  });
  canvas.addEventListener("pointerup", (event) => {
    if (down.delete(event.pointerId) && !pinching) send({ kind: Kind.pointerUp, ...place(event) });
  });
  canvas.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
  canvas.addEventListener("pointerleave", () => send({ kind: Kind.pointerGone }));
  // Else the press would take the focus back from a field that it has opened.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    send({ kind: Kind.wheel, amount: -event.deltaY / (event.deltaMode ? 3 : 80) });
  }, { passive: false });
}

/**
 * The field edits itself, and passes on only the keys that leave it.
 * @param {import("./field.js").Field} field
 * @param {Send} send
 */
export function listenToKeys(field, send) {
  const mirror = () => {
    const { element } = field;
    if (document.activeElement !== element) return;
    const caret = new TextEncoder().encode(element.value.slice(0, element.selectionEnd ?? 0)).length;
    send({ kind: Kind.field, data: element.value, key: caret });
  };
  for (const element of field.elements) {
    element.addEventListener("input", mirror);
    element.addEventListener("click", mirror);
  }
  document.addEventListener("selectionchange", mirror);
  window.addEventListener("keydown", (event) => {
    const key = keyOf(event);
    const leaves = event.key === "Enter" ? !event.shiftKey : ["Escape", "Tab"].includes(event.key);
    const edits = event.target === field.element && !leaves;
    if (key && !edits && !event.isComposing) {
      event.preventDefault();
      send({ kind: Kind.key, key });
    }
  });
  const release = () => send({ kind: Kind.keyUp, key: LISTENING_KEY.charCodeAt(0) });
  window.addEventListener("keyup", (event) => event.key?.toLowerCase() === LISTENING_KEY && release());
  window.addEventListener("blur", release);
  window.addEventListener("paste", (event) => {
    event.preventDefault();
    // Over a selection, the field first drops what the paste replaces.
    if (event.target === field.element) field.element.setRangeText("");
    mirror();
    send({ kind: Kind.paste, data: event.clipboardData?.getData("text") ?? "" });
  });
}

/**
 * @param {HTMLInputElement} picker
 * @param {Send} send
 * @param {(file: File) => Promise<void>} openPhoto
 */
export function listenToFiles(picker, send, openPhoto) {
  /** @param {File[]} files */
  const open = async (files) => {
    const others = files.filter((file) => !isPhoto(file));
    // All are read first, so that nothing comes between them.
    const contents = await Promise.all(others.map((file) => file.slice(0, LARGEST_FILE).arrayBuffer()));
    contents.forEach((bytes, i) => {
      send({ kind: Kind.file, data: new Uint8Array(bytes), path: others[i].name, key: others.length - 1 - i });
    });
    for (const photo of files.filter(isPhoto)) await openPhoto(photo);
  };
  picker.addEventListener("change", async () => {
    await open(Array.from(picker.files ?? []));
    picker.value = "";
  });
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", async (event) => {
    event.preventDefault();
    const items = Array.from(event.dataTransfer?.items ?? []).filter((item) => item.kind === "file");
    if (items.length === 0) send({ kind: Kind.paste, data: event.dataTransfer?.getData("text") ?? "" });
    const files = items.map((item) => {
      const entry = item.webkitGetAsEntry();
      return entry?.isDirectory ? gamesBelow(entry) : (item.getAsFile() ?? []);
    });
    await open((await Promise.all(files)).flat());
  });
}

/**
 * The files in and below a folder that are named like games, in order.
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function gamesBelow(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    return GAME_FILE.test(entry.name) ? [await new Promise((done, fail) => file.file(done, fail))] : [];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  for (let count = -1; count < entries.length; ) {
    count = entries.length; // they come a hundred at a time
    entries.push(...(await new Promise((done, fail) => reader.readEntries(done, fail))));
  }
  entries.sort((a, b) => a.name.localeCompare(b.name));
  return (await Promise.all(entries.map(gamesBelow))).flat();
}
