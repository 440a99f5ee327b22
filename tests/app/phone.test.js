// What a phone asks of the page: Android's Back button, being hidden, and little work.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Server, newFile, until } from "../server/rig.js";
import { SITE, Tab, hide, launchBrowser, newPhone } from "./page.js";

const ANDROID = "https://parlour.invalid/";
const ADAPTER = fileURLToPath(new URL("../../android/android.js", import.meta.url));
const QUICK = ["reduce-motion = on", "quality = low", "cards.speed = quick"];

// The page is not on loopback, as its server is, and no name is looked up.
const browser = await launchBrowser([
  "--disable-features=LocalNetworkAccessChecks", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]);
after(() => browser.close());

// Notes all that the page sets going.
function watchWork() {
  const work = (window.work = { frames: 0, timers: 0, jobs: 0, thinking: new Set(), answers: [], sockets: [] });
  const { requestAnimationFrame, setTimeout } = window;
  window.requestAnimationFrame = (draw) => requestAnimationFrame(() => draw(work.frames++));
  window.setTimeout = (act, delay) => setTimeout(() => act(work.timers++), delay);
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        work.thinking.delete(this);
        if (data.answer) work.answers.push(data.answer);
      });
    }
    postMessage(message) {
      work.jobs++;
      work.thinking.add(this);
      super.postMessage(message);
      work.onJob?.();
    }
    terminate() {
      work.thinking.delete(this);
      super.terminate();
    }
  };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      work.sound = this;
    }
  };
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      work.sockets.push(url);
    }
  };
}

// The routes stand in for Site.smali, `parlourExporter` for Exporter.smali, and `parlourAwake` for Awake.smali.
async function openPackage(t, settings = [], prepare = () => {}) {
  const phone = await newPhone(browser, { viewport: { width: 360, height: 640 } }, [...QUICK, ...settings]);
  await phone.route(`${ANDROID}**`, (route) =>
    route.fulfill({ path: join(SITE, route.request().url().slice(ANDROID.length) || "index.html") }));
  await phone.addInitScript(await readFile(ADAPTER, "utf8"));
  await phone.addInitScript("window.parlourExporter = { save: (...file) => (window.exported = file) }");
  await phone.addInitScript("window.parlourAwake = { set: (wanted) => (window.isAwake = wanted) }");
  await phone.addInitScript(watchWork);
  await phone.addInitScript(prepare);
  const tab = await Tab.open(phone, ANDROID);
  t.after(async () => {
    await phone.close();
    assert.deepEqual(tab.errors, []);
  });
  return tab;
}

const leavesOnBack = (tab) => tab.page.evaluate("parlourBack()");

async function isIdle(tab) {
  const count = () => tab.page.evaluate("[work.frames, work.timers, work.jobs, work.thinking.size]");
  const before = await count();
  await sleep(1200);
  return before[3] === 0 && String(await count()) === String(before);
}

// Does it as soon as the engine gets its next job, which so cannot end first.
const atNextJob = (tab, action) =>
  tab.page.evaluate(`work.onJob = () => { work.onJob = null; queueMicrotask(() => { ${action}; work.done = true; }); }; work.done = false`);

test("Back goes one step at a time, turning keeps the game, and exports reach Android", async (t) => {
  const tab = await openPackage(t);
  assert.equal(await leavesOnBack(tab), true);
  await tab.press("lessons");
  await tab.press("othello.1");
  await tab.expect("p.controls.rules && p.moves");
  // Twice before any frame.
  assert.deepEqual(await tab.page.evaluate("[parlourBack(), parlourBack(), parlourBack()]"), [false, false, true]);
  await tab.press("play.othello");
  await tab.playMoves(1);
  await tab.page.setViewportSize({ width: 640, height: 360 });
  await tab.expect("p.width === 640 && p.left === 58");
  await tab.page.setViewportSize({ width: 360, height: 900 });
  await tab.expect("p.width === 360");
  await tab.press("more");
  await tab.press("export");
  await tab.press("pgn");
  await tab.expect("window.exported?.[0] === 'othello.pgn' && exported[1].includes('1. ')");
  await tab.press("more");
  assert.equal(await leavesOnBack(tab), false);
  await tab.expect("p.screen === 'game' && !p.controls.close");
  assert.equal(await leavesOnBack(tab), false);
  await tab.expect("p.screen === 'home'");
  assert.equal(await leavesOnBack(tab), true);
});

test("the package asks for a server's address, and any server lets it in", async (t) => {
  const server = await Server.start(t, newFile());
  const tab = await openPackage(t);
  await tab.press("online");
  const { controls } = await tab.expect("p.controls.server");
  assert.equal(controls.connect, undefined);
  await tab.press("server");
  await tab.answer(server.url);
  await tab.expect("p.name");
  assert.deepEqual(await tab.page.evaluate("work.sockets"), [`${server.url.replace("http", "ws")}play`]);
});

test("hidden, the clock, the engine, the microphone and the sound stop, and then go on", async (t) => {
  const settings = ["clock = game", "hands-free = on", "browser-recogniser = on"];
  const tab = await openPackage(t, settings, () => {
    window.SpeechRecognition = class {
      start = () => (window.listens = true);
      abort = () => (window.listens = false);
    };
  });
  await tab.press("play.othello");
  await tab.expect("window.listens && window.isAwake && work.sound?.state === 'running'");
  await tab.page.evaluate(hide, true);
  const { clock } = await tab.expect("!listens && !isAwake && work.sound.state === 'suspended'");
  assert.ok(await isIdle(tab));
  const resumed = await tab.page.evaluate(`(${hide})(false), (${hide})(true), parlourProbe.clock`);
  assert.ok(clock - resumed < 1, "the time away is not charged");

  await tab.page.evaluate(hide, false);
  await tab.expect("listens && isAwake && work.sound.state === 'running'");
  await atNextJob(tab, `(${hide})(true)`);
  await tab.playMoves(1);
  await tab.expect("work.done");
  assert.ok(await isIdle(tab));
  assert.equal((await tab.now()).left, 59);
  await tab.page.evaluate(hide, false);
  await tab.expect("p.left === 58");
});

test("in Android's background, analysis and review wait, and lose nothing", async (t) => {
  const tab = await openPackage(t, ["game = othello4", "second = person"]);
  const interrupt = async (key, outcome, lateAnswers = 0) => {
    await atNextJob(tab, "dispatchEvent(new Event('pagehide'))"); // as Background.smali does
    await tab.choose(key);
    await tab.expect("work.done");
    const answers = await tab.page.evaluate("work.answers.length");
    // A frame that was asked for before may still come.
    await until(() => isIdle(tab), "the page is at rest");
    assert.ok(await tab.page.evaluate("work.answers.length") <= answers + lateAnswers);
    await tab.page.evaluate("dispatchEvent(new Event('pageshow'))");
    await tab.expect(outcome);
  };
  await tab.press("play.othello");
  await tab.playMoves(12);
  await interrupt("review", "p.review?.count > 0 && p.review.done === p.review.count");
  await tab.page.evaluate("for (let i = 0; i < 9 && !parlourBack(); i++);");
  // The short slice that is under way is left to end.
  await interrupt("analysis", "p.analysis?.exact || p.analysis?.depth >= 4", 1);
});

test("an iPhone's first press begins an utterance, and software graphics are known for what they are", async (t) => {
  const tab = await openPackage(t, ["quality = automatic"], () => {
    Object.defineProperty(navigator, "userAgent", { value: "iPhone" });
    window.uttered = [];
    speechSynthesis.speak = ({ volume }) => window.uttered.push(volume);
  });
  assert.equal((await tab.now()).rough, true);
  await tab.press("play.othello");
  await tab.playMoves(1);
  assert.deepEqual(await tab.page.evaluate("uttered"), [0]);
});

test("the default opponents search next to nothing, and nothing runs on the player's turn", async (t) => {
  const tab = await openPackage(t);
  await tab.press("play.othello");
  await tab.playMoves(1);
  await tab.expect("work.answers.length === 1");
  await until(() => isIdle(tab), "the last remark has faded");
  await leavesOnBack(tab);
  await tab.choose("play.brazilian");
  for (const point of (await tab.expect("p.settled && p.route?.length")).route) await tab.tap(point);
  await tab.expect("work.answers.length === 2");
  await leavesOnBack(tab);
  await tab.choose("play.batarde");
  const { choices: [bid] } = await tab.expect("p.settled && p.choices?.length");
  await tab.press(`count.${parseInt(bid)}`);
  await tab.press("bid");
  await tab.expect("work.answers.length > 2 && p.settled && p.choices?.length");
  for (const answer of await tab.page.evaluate("work.answers")) {
    assert.ok(Number(answer.split(" ").at(-2)) < 1000, `few nodes in "${answer}"`);
  }
});
