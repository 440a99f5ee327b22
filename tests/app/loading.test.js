// What the page takes from our server, and what it does when the line fails.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Server, newFile, until } from "../server/rig.js";
import { Line } from "./line.js";
import { SITE, Tab, launchBrowser, newPhone } from "./page.js";

const QUICK = ["reduce-motion = on", "quality = low", "cards.speed = quick", "volume = 0"];
const DATA = /\.(weights|endgames|distances)$/;
const browser = await launchBrowser();
const server = await Server.start({ after }, newFile(), ["--site", SITE]);
after(() => browser.close());

async function visitor(t, options = {}) {
  const line = await Line.open(server.port);
  const phone = await newPhone(browser, { viewport: { width: 320, height: 568 }, ...options }, QUICK);
  t.after(async () => {
    await phone.close();
    line.close();
  });
  return { line, phone };
}

// The page's long waits pass at once.
function hurry() {
  const { setTimeout } = window;
  window.setTimeout = (act, delay) => setTimeout(act, delay === 15000 ? 0 : delay);
}

for (const game of ["othello", "brazilian", "batarde"]) {
  test(`${game}: both sides have moved within 1.5 MB, before any weights have come`, async (t) => {
    const { line, phone } = await visitor(t);
    line.faultOf = (name) => (DATA.test(name) ? "stall" : undefined);
    const tab = await Tab.open(phone, line.url);
    await tab.page.evaluate("navigator.serviceWorker.ready");
    await tab.playOpening(game);
    t.diagnostic(`${line.bytes} bytes`);
    assert.ok(line.bytes < 1.5e6, `${line.bytes} bytes`);
    assert.deepEqual(tab.errors, []);
  });
}

test("after its opening the opponent waits for its weights, says that the line is cut, and goes on", async (t) => {
  const { line, phone } = await visitor(t, { serviceWorkers: "block" });
  line.faultOf = (name) => (DATA.test(name) ? "cut" : undefined);
  const tab = await Tab.open(phone, line.url);
  await tab.choose("play.othello");
  await tab.playMoves(4);
  await tab.expect("document.body.textContent.includes('Trying again')");
  assert.equal((await tab.now()).left, 53);
  line.faultOf = () => undefined;
  await tab.expect("p.left === 52");
});

test("a second visit over plain http costs under 20 kB", async (t) => {
  const { line, phone } = await visitor(t);
  await phone.addInitScript("delete Navigator.prototype.serviceWorker");
  for (const visit of [1, 2]) {
    line.bytes = 0;
    const tab = await Tab.open(phone, line.url);
    await tab.playOpening("othello");
    await until(() => line.names.filter((name) => name === "8x8.weights").length === visit);
    await tab.playMoves(4);
    await tab.page.close();
  }
  t.diagnostic(`${line.bytes} bytes`);
  assert.ok(line.bytes < 20000, `${line.bytes} bytes`);
});

test("the rest is kept quietly, unless the browser saves data; then a visit costs one question", async (t) => {
  const { line, phone } = await visitor(t);
  await phone.addInitScript(hurry);
  await phone.addInitScript("Object.defineProperty(navigator.connection, 'saveData', { value: location.search === '?saving' })");
  let tab = await Tab.open(phone, `${line.url}?saving`);
  await tab.expect("navigator.serviceWorker.controller");
  await tab.choose("about");
  assert.deepEqual(line.names.filter((name) => DATA.test(name)), []);
  await tab.page.close();

  tab = await Tab.open(phone, line.url);
  await tab.awaitOfflineCopy();
  await tab.page.close();
  line.names = [];
  tab = await Tab.open(phone, line.url);
  await tab.playOpening("othello");
  assert.deepEqual(line.names.filter((name) => name !== "offline.js"), []);
});

for (const [file, fault] of [["app.wasm", "cut"], ["app.wasm", "stall"], ["store.js", "cut"]]) {
  test(`${file} meets a ${fault}: the page says so in French, and starts`, async (t) => {
    const { line, phone } = await visitor(t, { locale: "fr-FR" });
    line.faultOf = (name) => (name === file ? fault : undefined);
    const page = await phone.newPage();
    await page.goto(line.url, { waitUntil: "commit" });
    await page.getByText("Nouvel essai").waitFor();
    line.faultOf = () => undefined;
    await page.locator("[data-key='play.othello']").waitFor({ state: "attached" });
  });
}
