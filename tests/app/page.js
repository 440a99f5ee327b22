// Drives the web app in Chromium, by touch. The app's probe only says where
// things are.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { until } from "../server/rig.js";

export const SITE = fileURLToPath(new URL("../../build/web/site", import.meta.url));
const PATIENCE = Number(process.env.PARLOUR_PATIENCE ?? 60) * 1000;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

export async function serve() {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const name = path === "/" ? "index.html" : path;
    try {
      const body = await readFile(join(SITE, name));
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

const launchOptions = (flags) => ({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...flags],
});

export const launchBrowser = (flags = []) => chromium.launch(launchOptions(flags));

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true, locale: "en-GB" };

// The settings go in as the first release stored them, and the app carries them over.
async function prepare(context, settings) {
  await context.addInitScript((lines) => {
    window.parlourProbe = null;
    localStorage["parlour/settings"] ??= ["parlour-settings 1", ...lines].join("\n");
  }, settings);
  return context;
}

export const newPhone = async (browser, options = {}, settings = []) =>
  prepare(await browser.newContext({ ...PHONE, ...options }), settings);

// A browser of its own, which keeps its storage in a folder.
export const launchPhone = async (folder, options, settings) =>
  prepare(await chromium.launchPersistentContext(folder, { ...launchOptions([]), ...PHONE, ...options }), settings);

// For page.evaluate(), as a browser under test never hides a page.
export function hide(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

export class Tab {
  errors = [];

  static async open(context, url) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.page.on("pageerror", (error) => tab.errors.push(error.message));
    await tab.page.goto(url);
    await tab.expect("p.frames > 1");
    return tab;
  }

  now() {
    return this.page.evaluate("parlourProbe");
  }

  // Waits until an expression of the probe, `p`, is true.
  // It asks from outside, as the server's content policy forbids eval in the page.
  async expect(condition) {
    for (const deadline = Date.now() + PATIENCE; Date.now() < deadline; await sleep(30)) {
      const probe = await this.page.evaluate(`((p) => p && (${condition}) && p)(window.parlourProbe)`);
      if (probe) return probe;
    }
    throw new Error(`never true: ${condition} in ${JSON.stringify(await this.now())} ${this.errors}`);
  }

  async tap(point) {
    const { frames } = await this.now();
    await this.page.touchscreen.tap(...point);
    await this.expect(`p.frames > ${frames}`);
  }

  async press(key) {
    await this.tap((await this.expect(`p.settled && p.controls["${key}"]`)).controls[key]);
  }

  async scrollAndPress(key) {
    for (let last; ; ) {
      const { controls, width, height } = await this.expect(`p.settled && p.controls["${key}"]`);
      const y = controls[key][1];
      if (key === "back" || y === last || (y > 20 && y < height - 40)) return this.tap(controls[key]);
      const { frames } = await this.now();
      await this.swipe([0, 1, 2, 3].map((step) => [width / 2, height / 2 + (y > 20 ? -60 : 60) * step]));
      await this.expect(`p.frames > ${frames}`);
      last = y;
    }
  }

  // Through the mirror, which needs no scrolling.
  async choose(key) {
    await this.expect(`p.controls["${key}"]`);
    await this.page.evaluate(`document.querySelector('[data-key="${key}"]').click()`);
  }

  async answer(text) {
    await this.expect('p.settled && p.focus === "field"');
    await this.page.keyboard.insertText(text);
    await this.page.keyboard.press("Enter");
  }

  async playMoves(count) {
    for (let i = 0; i < count; i++) {
      const { over, moves, left } = await this.expect("p.over || Object.keys(p.moves ?? {}).length");
      if (over) return;
      const squares = Object.values(moves);
      await this.page.touchscreen.tap(...squares[(left * 7) % squares.length]);
      await this.expect(`p.left < ${left}`);
    }
  }

  // From the first screen, until the player and a computer have both acted.
  async playOpening(game) {
    await this.choose(`play.${game}`);
    const { choices, route, moves, node } = await this.expect("p.settled && (p.choices?.length || Object.keys(p.moves ?? {}).length)");
    if (game === "batarde") {
      await this.press(`count.${parseInt(choices[0])}`);
      await this.press("bid");
    } else {
      for (const point of route ?? Object.values(moves).slice(0, 1)) await this.tap(point);
    }
    await this.expect(`p.node >= ${node + 2} || (p.node > ${node} && ${node} > 1)`);
  }

  // Until the service worker has every file.
  async awaitOfflineCopy() {
    const count = Object.keys(JSON.parse((await readFile(join(SITE, "offline.js"), "utf8")).match(/'(\{.*\})'/)[1])).length;
    await this.expect("navigator.serviceWorker.controller");
    await until(() => this.page.evaluate(`caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.keys()).then((keys) => keys.length === ${count})`));
  }

  // Each path is one finger's points.
  async swipe(...paths) {
    const session = await this.page.context().newCDPSession(this.page);
    for (let step = 0; step < paths[0].length; step++) {
      const touchPoints = paths.map((path, id) => ({ x: path[step][0], y: path[step][1], id }));
      await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async photograph(path) {
    await this.expect("p.settled");
    await this.page.waitForTimeout(500);
    await this.page.screenshot({ path });
  }
}
