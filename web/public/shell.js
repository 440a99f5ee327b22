// Starts the app, draws its frames, and does for it what only a page can.
import { Awake } from "./awake.js";
import { Bookshelf } from "./bookshelf.js";
import { DataFiles } from "./data_files.js";
import { Ears } from "./ears.js";
import { Kind } from "./events.js";
import { Eye, decodePhoto } from "./eye.js";
import { Field } from "./field.js";
import { Trail } from "./history.js";
import { listenToFiles, listenToKeys, listenToPointers } from "./input.js";
import { Lettering } from "./lettering.js";
import { Link } from "./link.js";
import { Mirror } from "./mirror.js";
import { Shelf } from "./shelf.js";
import { Speaker } from "./speaker.js";
import { Speech } from "./speech.js";
import { Store } from "./store.js";
import { Thinker } from "./thinker.js";

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("table"));
const field = new Field();
const picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));

/** @type {WasmModule} */
let app;
let timer = 0;
let frame = 0;
let isHidden = false;

function drawFrame() {
  cancelAnimationFrame(frame);
  frame = 0;
  clearTimeout(timer);
  const density = Math.min(devicePixelRatio, 3);
  const width = Math.max(1, Math.round(canvas.clientWidth * density));
  const height = Math.max(1, Math.round(canvas.clientHeight * density));
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
  }
  const wait = Number(app.ccall("web_frame", "number", [], [width, height, density]));
  awake.set(!isHidden && (host.eye.isOpen() || host.ears.areHandsFree()));
  if (isHidden) return;
  if (wait >= 0.004) timer = window.setTimeout(askForFrame, 1000 * wait);
  else if (wait >= 0) askForFrame();
}

function askForFrame() {
  if (!isHidden) frame ||= requestAnimationFrame(drawFrame);
}

/** @type {import("./events.js").Send} */
function send({ kind, x = 0, y = 0, amount = 0, key = 0, data = "", path = "" }) {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
  const copy = app._malloc(bytes.length + 1);
  if (!copy) return;
  app.HEAPU8.set(bytes, copy);
  app.HEAPU8[copy + bytes.length] = 0;
  app.ccall("web_event", null, [...Array(7).fill("number"), "string"],
    [kind, x, y, amount, key, copy, bytes.length, path]);
  // A frame puts the app's new text in the field, before that can report its old text.
  if (kind === Kind.paste || (kind === Kind.key && !field.element.hidden)) drawFrame();
  askForFrame();
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/**
 * A page from a nearby host has no TLS, and so only the old way to the clipboard.
 * @param {string} text
 */
function copy(text) {
  (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(() => {
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    if (!document.execCommand("copy")) download("parlour.txt", text);
    document.removeEventListener("copy", fill);
  });
}

/**
 * Hands the app pixels or a fault, and returns its answer.
 * @param {string} receiver in src/app/backends/web/eye.c
 * @param {import("./eye.js").Sight} sight
 */
function show(receiver, sight) {
  const isFault = typeof sight === "number";
  host.pixels = isFault ? null : sight.data;
  const facts = isFault ? [sight, 0, 0] : [0, sight.width, sight.height];
  const answer = app.ccall(receiver, "number", [], [...facts, performance.now() / 1000]);
  host.pixels = null;
  return answer;
}

/** @param {File} file */
async function openPhoto(file) {
  show("web_photo", await decodePhoto(file));
  askForFrame();
}

/** @param {string} kinds */
function pick(kinds) {
  picker.accept = kinds;
  picker.click();
}

const store = new Store();
const speaker = new Speaker();
const awake = new Awake();
const dataFiles = new DataFiles();
const bookshelf = new Bookshelf(dataFiles, askForFrame);
const thinker = new Thinker(send, dataFiles, bookshelf);
const link = new Link(send);
const goBack = () => Boolean(app.ccall("web_go_back", "number", [], []));
const trail = new Trail({
  goBack,
  goTo: (address) => app.ccall("web_go_to", null, ["string"], [address]),
  followInvitation: () => link.followInvitation(),
  wake: askForFrame,
});
const speech = new Speech(askForFrame);

// A browser refuses to vibrate before the first touch.
const vibrate = (/** @type {number[]} */ pattern) =>
  navigator.userActivation?.hasBeenActive !== false && navigator.vibrate?.(pattern);
const motor = {
  exists: () => "vibrate" in navigator && navigator.maxTouchPoints > 0,
  nudge: () => vibrate([40]),
  rattle: () => vibrate([70, 60, 70]),
};

// What src/app/backends/web/main.c calls.
const host = {
  read: store.read.bind(store),
  write: store.write.bind(store),
  remove: store.remove.bind(store),
  setAside: store.setAside.bind(store),
  list: store.list.bind(store),
  shelf: new Shelf(askForFrame),
  bookshelf,
  speaker,
  link,
  trail,
  speech,
  motor,
  lettering: new Lettering(),
  ears: new Ears(speech, askForFrame),
  eye: new Eye((sight) => show("web_see", sight) && askForFrame()),
  pixels: /** @type {Uint8ClampedArray | null} */ (null),
  mirror: new Mirror(field, send),
  field,
  download,
  think: (/** @type {string} */ job) => thinker.start(job),
  stopThinking: () => thinker.stop(),
  cores: () => navigator.hardwareConcurrency || 1,
  // A quarter of the memory, where the browser tells it.
  tableMegabytes: () => Math.min(1024, 256 * (navigator.deviceMemory ?? 4)),
  copy,
  pickFile: () => pick(""),
  pickPhoto: () => pick("image/*"),
  isFullScreen: () => Boolean(document.fullscreenElement),
  setFullScreen: (/** @type {string} */ full) =>
    (full ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(askForFrame),
  isProbed: () => "parlourProbe" in window,
  probe: (/** @type {string} */ json) => Object.assign(window, { parlourProbe: JSON.parse(json) }),
};

/** @param {boolean} hidden */
function setHidden(hidden) {
  if (hidden === isHidden) return;
  isHidden = hidden;
  send({ kind: hidden ? Kind.hidden : Kind.shown });
  if (hidden) {
    // A browser gives no more frames, and the app needs one to let go of the camera and the microphone.
    drawFrame();
    speech.hush();
  } else {
    store.refresh(); // a tab that was frozen has heard no news
  }
  speaker.setAsleep(hidden);
  thinker.setAsleep(hidden);
}

/** @param {(works: boolean) => void} reportGraphics */
function listenToPage(reportGraphics) {
  for (const press of ["pointerup", "touchend", "keydown"]) {
    window.addEventListener(press, () => {
      speaker.wake();
      speech.unlock();
      dataFiles.putOff();
    }, true);
  }
  document.addEventListener("visibilitychange", () => setHidden(document.hidden));
  window.addEventListener("pagehide", () => setHidden(true));
  window.addEventListener("pageshow", () => setHidden(document.hidden));
  window.addEventListener("beforeunload", (event) => {
    if (app.ccall("web_has_unsaved", "number", [], [])) event.preventDefault();
  });
  // From android/android.js, which leaves the app unless this is cancelled.
  window.addEventListener("goback", (event) => {
    if (goBack()) event.preventDefault();
    askForFrame();
  });
  window.addEventListener("resize", askForFrame);
  document.addEventListener("fullscreenchange", askForFrame);
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // which asks for it back
    app.ccall("web_set_graphics", null, [], [0]);
  });
  canvas.addEventListener("webglcontextrestored", () => {
    reportGraphics(Boolean(app.ccall("web_set_graphics", "number", [], [1])));
    askForFrame();
  });
}

/**
 * Fails only in a browser that lacks something.
 * @param {ArrayBuffer} wasmBinary
 * @param {(works: boolean) => void} reportGraphics
 */
export async function start(wasmBinary, reportGraphics) {
  [app] = await Promise.all([createApp({ host, wasmBinary }), store.open()]);
  if (!app.ccall("web_start", "number", ["string"], [navigator.language])) {
    throw new Error("no WebGL 2");
  }
  reportGraphics(true);
  store.reportTo(send);
  listenToPointers(canvas, send);
  listenToKeys(field, send);
  listenToFiles(picker, send, openPhoto);
  listenToPage(reportGraphics);
  bookshelf.open();
  trail.begin();
  setHidden(document.hidden);
  askForFrame();
  dataFiles.putOff();
  // The engine comes while the player chooses a game, and the offline copy then finds it in the browser's cache.
  dataFiles.get("engine.wasm").then(() => navigator.serviceWorker?.register("offline.js")).catch(() => {});
}
