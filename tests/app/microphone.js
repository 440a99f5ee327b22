// Gives parlour-app a microphone and a loudspeaker, through SDL's disk driver.
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, constants, openSync, writeSync } from "node:fs";
import { newFile } from "../server/rig.js";
import { Desktop } from "./desktop.js";

const LETTERS = { a: "alpha", b: "bravo", c: "charlie", d: "delta", e: "echo", f: "foxtrot", g: "golf", h: "hotel" };
export const skip = ["flite", "sox"].some((program) => spawnSync(program, ["--version"]).error) && "needs flite and sox";

// A pipe that is kept full: of silence, unless there is something to say.
class Microphone {
  path = newFile("pipe");
  #sound = Buffer.alloc(0);
  #allowed = Infinity;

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
      for (; this.#allowed > 0; this.#allowed -= 4096) {
        const block = this.#sound.length ? this.#sound.subarray(0, 4096) : Buffer.alloc(4096);
        this.#sound = this.#sound.subarray(writeSync(pipe, block));
      }
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }

  // Time stands still after so many seconds more. The app cannot close a microphone that stands still.
  runFor(seconds) {
    this.#allowed = seconds * 48000 * 2;
  }

  say(words) {
    const clip = newFile("wav");
    execFileSync("flite", ["-voice", "rms", "-t", words, "-o", clip]);
    this.#sound = execFileSync("sox", ["-R", "-v", "0.7", clip, "-r", "48000", "-b", "16", "-e", "signed", "-t", "raw", "-", "pad", "0.2"]);
  }
}

export async function sitDown(t, words, settings, moreEnv = {}) {
  const microphone = new Microphone();
  const loudspeaker = newFile("raw");
  const env = { SDL_AUDIODRIVER: "disk", SDL_DISKAUDIOFILEIN: microphone.path, SDL_DISKAUDIOFILE: loudspeaker, SDL_DISKAUDIODELAY: "3", ...moreEnv };
  const quick = ["reduce-motion = on", "quality = low", "volume = 0", "cards.speed = quick"];
  const desktop = await Desktop.open(t, { settings: [...quick, ...settings], words, env, size: "640x560" });
  t.after(microphone.close); // after the app has left, which waits for its last sound
  return { desktop, microphone, loudspeaker, key: (name) => desktop.run("xdotool", "key", name) };
}

// Hands-free. Answers a question if one comes, and returns the probe once the move is played.
export async function sayMove({ desktop, microphone }, words) {
  const { node } = await desktop.expect("p.listening");
  microphone.say(words);
  const seen = await desktop.expect(`p.node > ${node} || p.told.endsWith("?")`);
  if (seen.node === node) microphone.say(seen.told.includes("Did you say") ? "yes" : "first");
  return desktop.expect(`p.node > ${node}`);
}

export const squareInWords = ([letter, row]) => `${LETTERS[letter]} ${row}`;

// Returns the squares that it said.
export async function playOthelloByVoice(seat) {
  for (const said = []; ; ) {
    const { over, moves } = await seat.desktop.expect("p.over || Object.keys(p.moves ?? {}).length");
    if (over) return said;
    said.push(Object.keys(moves)[0]);
    await sayMove(seat, squareInWords(said.at(-1)));
  }
}
