// parlour-app by ear. SDL's disk driver is its microphone and its loudspeaker.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, constants, openSync, readFileSync, writeSync } from "node:fs";
import { test } from "node:test";
import { newFile } from "../server/rig.js";
import { Desktop } from "./desktop.js";

const QUICK = ["reduce-motion = on", "quality = low", "volume = 0", "second = person"];
const LETTERS = { a: "alpha", b: "bravo", c: "charlie", d: "delta", e: "echo", f: "foxtrot" };
const SIZE = "640x480";
const skip = ["flite", "sox"].some((program) => spawnSync(program, ["--version"]).error) && "needs flite and sox";

// A pipe that is kept full: of silence, unless there is something to say.
class Microphone {
  path = newFile("pipe");
  #sound = Buffer.alloc(0);

  constructor() {
    execFileSync("mkfifo", [this.path]);
    const pipe = openSync(this.path, constants.O_RDWR | constants.O_NONBLOCK);
    const timer = setInterval(() => this.#fill(pipe), 5);
    this.close = () => {
      clearInterval(timer);
      closeSync(pipe);
    };
  }

  #fill(pipe) {
    try {
      for (;;) {
        const block = this.#sound.length ? this.#sound.subarray(0, 4096) : Buffer.alloc(4096);
        this.#sound = this.#sound.subarray(writeSync(pipe, block));
      }
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }

  say(words) {
    const clip = newFile("wav");
    execFileSync("flite", ["-voice", "rms", "-t", words, "-o", clip]);
    this.#sound = execFileSync("sox", ["-R", "-v", "0.7", clip, "-r", "48000", "-b", "16", "-e", "signed", "-t", "raw", "-", "pad", "0.2"]);
  }
}

async function sitDown(t, game, settings) {
  const microphone = new Microphone();
  const loudspeaker = newFile("raw");
  const env = { SDL_AUDIODRIVER: "disk", SDL_DISKAUDIOFILEIN: microphone.path, SDL_DISKAUDIOFILE: loudspeaker, SDL_DISKAUDIODELAY: "3" };
  const desktop = await Desktop.open(t, { settings: [...QUICK, ...settings], words: [game], env, size: SIZE });
  t.after(microphone.close); // after the app has left, which waits for its last sound
  return { desktop, microphone, loudspeaker, key: (name) => desktop.run("xdotool", "key", name) };
}

test("a whole game hands-free", { skip }, async (t) => {
  const { desktop, microphone } = await sitDown(t, "othello6", ["hands-free = on"]);
  let spoken = 0;
  for (; ; spoken++) {
    const { over, moves, node } = await desktop.expect("p.over || (p.listening && Object.keys(p.moves).length)");
    if (over) break;
    const [letter, row] = Object.keys(moves)[0];
    microphone.say(`${LETTERS[letter]} ${row}`);
    const { told } = await desktop.expect(`p.node > ${node} || p.told.endsWith("?")`);
    if (told.endsWith("?")) microphone.say(told.includes("Did you say") ? "yes" : "first");
    const after = await desktop.expect(`p.node > ${node}`);
    assert.match(after.told, new RegExp(`${LETTERS[letter]} ${row}|pass`, "i"));
  }
  assert.ok(spoken >= 10);
  assert.match(desktop.now().told, /The game is over\./);
});

test("V held and tapped, the button, and an answer by voice", { skip }, async (t) => {
  const { desktop, microphone, key } = await sitDown(t, "othello", []);
  microphone.say("delta three");
  await desktop.run("xdotool", "keydown", "v");
  await desktop.expect("p.level > 0");
  await desktop.expect("p.listening && p.level === 0");
  assert.equal(desktop.now().node, 0);
  await desktop.run("xdotool", "keyup", "v");
  await desktop.expect('p.node === 1 && !p.listening && p.remark.startsWith("Heard “delta")');

  microphone.say("alpha one");
  await key("v");
  await desktop.expect('p.told.includes("Alpha 1 is not legal") && p.node === 1 && !p.listening');
  microphone.say("undo");
  await desktop.press("listen");
  await desktop.expect('p.told.startsWith("Take back") && p.node === 1 && !p.listening');
  microphone.say("yes");
  await key("v");
  await desktop.expect('p.node === 0 && p.told.includes("taken back")');
});

test("it speaks typed moves, answers and menus", { skip }, async (t) => {
  const { desktop, loudspeaker, key } = await sitDown(t, "othello", ["speak = on", "clock = move", "clock.move-seconds = 600"]);
  await key("i");
  await desktop.answer("f5");
  await desktop.expect('p.told.includes("Foxtrot 5") && p.told.endsWith("White to play.")');
  const answers = { n: "You can play: ", p: "Black has 4", w: "Delta 4: white", e: "Row 4: ", k: "minutes" };
  for (const [name, answer] of Object.entries(answers)) {
    await key(name);
    await desktop.expect(`p.told.includes("${answer}")`);
  }
  await key("Tab");
  await key("Tab");
  await desktop.expect('p.told_focus === "Back" && !p.speaking');
  assert.ok(readFileSync(loudspeaker).some((byte) => byte !== 0));
});

test("without a model it says so, and goes on", async (t) => {
  const settings = [...QUICK, "hands-free = on"];
  const desktop = await Desktop.open(t, { settings, words: ["othello"], env: { PARLOUR_SPEECH_MODEL: newFile("none") }, size: SIZE });
  await desktop.expect('p.remark.startsWith("Parlour cannot listen") && p.remark.includes("pocketsphinx-en-us") && !p.listening');
  await desktop.tap(desktop.now().moves.d3);
  await desktop.expect("p.node === 1");
});
