// The page as a screen reader has it. Build it first: web/serve --build-only
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import axe from "axe-core";
import { playOthelloByVoice, sitDown, skip, squareInWords } from "./microphone.js";
import { launchBrowser, newPhone, serve, Tab } from "./page.js";
import { activate, announced, assertAccessible, playByMirror } from "./reader.js";

const QUICK = ["reduce-motion = on", "quality = low", "volume = 0", "cards.speed = quick"];
let browser;
let site;

before(async () => {
  browser = await launchBrowser();
  site = await serve();
});

after(async () => {
  await browser.close();
  site.close();
});

// Stands in for the devices, which a browser without a desktop lacks.
function standIn() {
  Object.assign(window, { spoken: [], vibrations: [], recognisers: [] });
  navigator.vibrate = (pattern) => window.vibrations.push(pattern.length);
  window.speechSynthesis.speak = (utterance) => {
    window.spoken.push(`${utterance.lang}: ${utterance.text}`);
    setTimeout(() => utterance.onend());
  };
  window.SpeechRecognition = class {
    start() { window.recognisers.push(this); }
    stop() {}
    abort() {}
  };
}

async function open(t, settings, url = site.url) {
  const phone = await newPhone(browser, { serviceWorkers: "block", viewport: { width: 360, height: 640 } }, [...QUICK, ...settings]);
  await phone.addInitScript(standIn);
  const tab = await Tab.open(phone, url);
  t.after(async () => {
    await phone.close();
    assert.deepEqual(tab.errors, []);
  });
  return tab;
}

test("a whole game through the mirror, with no serious fault on the way", async (t) => {
  const tab = await open(t, ["game = othello4", "second = person"]);
  await assertAccessible(tab, axe);
  await activate(tab, "button", "Settings");
  await activate(tab, "switch", "Music");
  await tab.page.getByRole("switch", { name: "Music", checked: true }).waitFor({ state: "attached" });
  await tab.page.getByRole("slider", { name: "Sound: off" }).fill("3");
  await tab.page.getByRole("slider", { name: "Sound: 3" }).waitFor({ state: "attached" });
  await assertAccessible(tab, axe);
  await activate(tab, "button", "Back");
  await activate(tab, "button", "Set up: Othello");
  await assertAccessible(tab, axe);
  await activate(tab, "button", "Play");
  await activate(tab, "button", "Alpha 1 is empty.");
  await assertAccessible(tab, axe);
  await tab.page.keyboard.press("ArrowRight");
  await tab.page.locator(":focus", { hasText: "Bravo 1 is empty." }).waitFor({ state: "attached" });
  assert.ok(await playByMirror(tab) >= 6);
  assert.match(await announced(tab, "The game is over."), /wins|draw/);
  await tab.page.getByRole("dialog").waitFor({ state: "attached" });
  await assertAccessible(tab, axe);
});

test("draughts and cards through the mirror, and a typed move", async (t) => {
  const tab = await open(t, ["second = person", "cards.level = 1"]);
  await activate(tab, "button", /^Play: Draughts/);
  await playByMirror(tab, 2);
  await activate(tab, "button", "Back");
  await activate(tab, "button", /^Play: La/);
  await activate(tab, "button", /^Tricks: /);
  await assertAccessible(tab, axe);
  await activate(tab, "button", /^(Accept|Propose|Overcall)/);
  await announced(tab, "Seat 1");
  await tab.page.keyboard.press("i");
  await tab.page.getByRole("textbox", { name: "Type a move" }).fill("my hand");
  await assertAccessible(tab, axe);
  await tab.page.keyboard.press("Enter");
  await tab.expect('p.remark.startsWith("Your hand: ")');
});

test("the browser listens only after the notice; it speaks, warns and vibrates", async (t) => {
  const tab = await open(t, ["speak = on", "clock = move", "clock.move-seconds = 62"]);
  const inPage = (name) => tab.page.evaluate(name);
  const hear = async (...guesses) => {
    await tab.expect("p.listening && recognisers.at(-1)?.onresult");
    await tab.page.evaluate((results) => window.recognisers.at(-1).onresult({ results }), [guesses]);
  };
  await tab.press("play.othello");
  await announced(tab, "Black has 1 minute left.");
  await tab.press("listen");
  await tab.page.getByText("may send the sound to its maker").waitFor({ state: "attached" });
  await tab.press("no");
  assert.equal(await inPage("recognisers.length"), 0);
  await tab.press("listen");
  await tab.press("yes");
  await hear({ transcript: "A1", confidence: 0.9 });
  await tab.expect('p.node === 0 && spoken.includes("en-GB: Alpha 1 is not legal now.")');
  assert.equal(await inPage("vibrations.at(-1)"), 3);
  await tab.page.keyboard.press("v");
  await hear({ transcript: "see for", confidence: 0.9 });
  await tab.expect('p.node > 0 && spoken.some((words) => words.includes("Charlie 4")) && vibrations.at(-1) === 1');
  await tab.page.keyboard.press("v");
  await tab.expect("p.listening && recognisers.at(-1).onerror");
  await inPage('recognisers.at(-1).onerror({ error: "not-allowed" })');
  await announced(tab, "the browser does not allow the microphone");
});

test("in German it speaks German, and its commands in English", async (t) => {
  const tab = await open(t, ["speak = on", "language = de"]);
  await tab.press("play.othello");
  await tab.expect('p.screen === "game"');
  await tab.page.keyboard.press("i");
  await tab.answer("help");
  await tab.expect('spoken.includes("en-GB: moves, score, clock, hint, repeat, undo, resign")');
  assert.ok(await tab.page.evaluate('spoken.some((words) => /^de: .*Schwarz/.test(words))'));
  await tab.press("back");
  await tab.expect('p.screen === "home"');
  await tab.page.evaluate("spoken.length = 0");
  await tab.page.keyboard.press("l");
  await tab.expect("spoken.length > 1");
});

test("online, under the server's content policy: a voice against a screen reader", { skip }, async (t) => {
  const host = await sitDown(t, [], ["hands-free = on", "online.game = othello4"]);
  for (const key of ["online", "nearby", "create"]) await host.desktop.press(key);
  const tab = await open(t, [], (await host.desktop.expect("p.controls.start")).link);
  await host.desktop.expect('p.told.endsWith("has arrived.")');
  await assertAccessible(tab, axe);
  await host.desktop.press("start");
  const [said, pressed] = await Promise.all([playOthelloByVoice(host), playByMirror(tab)]);
  assert.ok(said.length >= 2 && pressed >= 2);
  assert.ok(await announced(tab, `plays ${squareInWords(said.at(-1))}`));
  assert.ok(await announced(tab, "The game is over."));
  await assertAccessible(tab, axe);
});
