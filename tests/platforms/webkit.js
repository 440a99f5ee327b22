// Drives WebKitGTK by WebDriver, in an X server of its own, as a Tab of tests/app/page.js.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Tab } from "../app/page.js";
import { newFile, until } from "../server/rig.js";

const MARGIN = 40;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

// As much of Playwright's page as a Tab uses.
class Page {
  touchscreen = { tap: (x, y) => this.#click(x + MARGIN, y + MARGIN) };
  waitForTimeout = sleep;

  async ask(method, path, body) {
    const response = await fetch(this.url + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  evaluate(expression) {
    return this.ask("POST", "/execute/sync", { script: `return ${expression}`, args: [] });
  }

  // This driver has no touch.
  #click(x, y) {
    const actions = [{ type: "pointerMove", x, y }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    return this.ask("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  async screenshot({ path }) {
    writeFileSync(path, Buffer.from(await this.ask("GET", "/screenshot"), "base64"));
  }
}

export class WebKitTab extends Tab {
  page = new Page();

  static async launch(after) {
    const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1000x1000x24", "-nolisten", "tcp"]);
    const [number] = await once(display.stdout, "data");
    const port = await freePort();
    const env = { PATH: process.env.PATH, HOME: newFile("home"), DISPLAY: `:${Number(number)}`, LANG: "C.UTF-8" };
    const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
    const tab = new WebKitTab();
    after(async () => {
      await tab.page.ask("DELETE", "").catch(() => {});
      driver.kill();
      display.kill();
    });
    tab.page.url = `http://127.0.0.1:${port}`;
    await until(() => tab.page.ask("GET", "/status").catch(() => false), "the driver listens");
    const { sessionId } = await tab.page.ask("POST", "/session", { capabilities: {} });
    tab.page.url += `/session/${sessionId}`;
    return tab;
  }

  async visit(url) {
    await this.page.ask("POST", "/url", { url });
    await this.page.evaluate(`(window.parlourProbe = null, window.faults = [],
      onerror = onunhandledrejection = (fault) => void faults.push(String(fault.reason ?? fault)), 0)`);
    await until(() => this.page.evaluate("(dispatchEvent(new Event('resize')), parlourProbe?.frames > 1)"), "the app starts");
  }

  // The window cannot be as narrow as a phone. Margins make up the rest, where a phone has its safe areas.
  async resize(width, height) {
    await this.page.ask("POST", "/window/rect", { x: 0, y: 0, width: width + 2 * MARGIN, height: height + 3 * MARGIN });
    await this.page.evaluate(`(document.querySelector("main").style.cssText =
      "inset: ${MARGIN}px; width: ${width}px; height: ${height}px", dispatchEvent(new Event("resize")))`);
    await this.expect(`p.width === ${width} && p.height === ${height}`);
  }
}
