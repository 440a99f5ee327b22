// Puts a rendered player in front of parlour-app's camera, through a pipe.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { newFile, until } from "../server/rig.js";
import { Desktop } from "./desktop.js";

export const TEACHING_RING = [0.75, 0.55];
export const QUICK = ["reduce-motion = on", "quality = low", "volume = 0", "camera.rest = short"];
const FRAME = 1 / 15;
const ASIDE = [20, 30]; // where there is nothing to select
const PHOTO_SEED = 5; // of a board that lies nearly upright

// Where a point of the window is in the room's picture, which is 4 by 3 and covers it.
export function inRoom([x, y], { width, height }) {
  const scale = Math.max(width / 4, height / 3);
  return [0.5 + (x - width / 2) / (4 * scale), 0.5 + (y - height / 2) / (3 * scale)];
}

export class Player {
  at = TEACHING_RING;
  shown = false;

  // `way` is the setting's word. The player begins with the camera's screen on show.
  static async sitDown(t, way, game, { seed = 1, settings = [], words = [], size = "640x480" } = {}) {
    const player = new Player();
    const pipe = newFile("y4m");
    execFileSync("mkfifo", [pipe]);
    const all = [...QUICK, `camera = ${pipe}`, `camera.way = ${way}`, `game = ${game}`, ...settings];
    const desktop = await Desktop.open(t, { settings: all, words, size });
    const child = spawn("camera_player", [way, game, seed, pipe], { env: desktop.env, stdio: ["pipe", "pipe", "inherit"], timeout: 900000 });
    child.stdin.on("error", () => {}); // it ends when the app closes the camera
    t.after(() => child.kill());
    Object.assign(player, { way, desktop, child, answers: createInterface(child.stdout)[Symbol.asyncIterator]() });
    if (words.length > 0) await desktop.press("more");
    await reach(desktop, "camera");
    await desktop.expect("p.camera.open");
    return player;
  }

  async order(...words) {
    this.child.stdin.write(`${words.join(" ")}\n`);
    await this.answers.next();
  }

  film(seconds) {
    return this.way === "board" ? this.order("hover", -1, seconds) : this.order("hand", ...this.at, Number(this.shown), seconds);
  }

  // Keeps still until an expression of the probe is true.
  async until(condition) {
    const holds = new Function("p", `return ${condition}`);
    for (const deadline = Date.now() + 60000; Date.now() < deadline; await this.film(FRAME)) {
      const probe = this.desktop.now();
      if (holds(probe)) return probe;
    }
    assert.fail(`never true: ${condition} in ${JSON.stringify(this.desktop.now())}`);
  }

  // Teaches the colour, or stands by for the calibration.
  async start() {
    await this.until("p.camera.sees");
    await this.desktop.press("start");
    if (this.way === "pointer") {
      await this.film(0.4);
      this.shown = true;
    }
    await this.until('p.screen === "game"');
  }

  async moveTo([x, y]) {
    const size = this.desktop.now();
    this.at = this.way === "laser" ? [x / size.width, y / size.height] : inRoom([x, y], size);
    this.shown = true;
    await this.film(0.3);
  }

  async restOn(point) {
    const { selections } = this.desktop.now().camera;
    if (String(point) === String(this.last)) await this.moveTo(ASIDE); // one rest is one selection
    await this.moveTo((this.last = point));
    const probe = await this.until(`p.camera.selections > ${selections}`);
    assert.equal(probe.camera.selections, selections + 1);
    return probe;
  }

  async press(key) {
    return this.restOn((await this.until(`p.settled && p.controls["${key}"]`)).controls[key]);
  }

  // Rests on Exit until the app has gone.
  async exit() {
    await this.moveTo((await this.until("p.controls.exit")).controls.exit);
    await until(async () => this.desktop.process.exitCode === 0 || void (await this.film(FRAME)));
  }

  // Plays every person's moves by pointer, and returns them.
  async playOut(most = Infinity) {
    const played = [];
    while (played.length < most) {
      const { over, moves, cells, node } = await this.until("p.still && (p.over || Object.keys(p.moves).length)");
      if (over) break;
      const names = Object.keys(moves);
      const move = names[(7 * node) % names.length];
      const squares = cells ? move.split(/[-x]/).map((name) => cells[name]) : [moves[move]];
      played.push(move);
      for (const square of squares) await this.restOn(square);
      await this.until(`p.node !== ${node}`);
      await this.moveTo((this.last = ASIDE));
    }
    return played;
  }

  // A hand comes over the board, and leaves it so.
  async setUp(position) {
    await this.order("hover", 10, 0.1);
    await this.order("board", position);
    await this.order("hover", 10, 0.1);
  }
}

// The way to a control, which may be scrolled out of sight. A first Tab only shows the focus.
export function tabsTo(key, { controls, focus, told_focus: isShown }) {
  const keys = Object.keys(controls);
  const steps = (keys.indexOf(key) - keys.indexOf(focus) + keys.length) % keys.length;
  return Array(steps + (isShown ? 0 : 1)).fill("Tab");
}

export async function reach(desktop, key) {
  const probe = await desktop.expect(`p.settled && p.controls["${key}"] && p.controls[p.focus]`);
  await desktop.run("xdotool", "key", ...tabsTo(key, probe), "Return");
}

export const parlour = (...words) => JSON.parse(execFileSync("parlour", [...words, "--json"]));

export const positionAfter = (game, start, moves) => parlour("moves", game, "--position", start, "--after", moves.join(" ")).position;

export function savedGames(desktop) {
  const folder = `${desktop.home}/.local/share/parlour/games`;
  return readdirSync(folder).filter((name) => name.endsWith(".parlour")).map((name) => parlour("replay", `${folder}/${name}`));
}

// A file that stands in for a camera.
export function filmAhead(way, game, seed, orders) {
  const path = newFile("y4m");
  execFileSync("camera_player", [way, game, seed, path], { input: `${orders.join("\n")}\n` });
  return path;
}

// A JPEG that is stored sideways, and says so. Othello's a1 is at the top left only once it is upright.
export function photographBoard() {
  const { position } = parlour("moves", "othello", "--after", "f5 d6 c3 d3 c4 f4 c5 b3 c2 e6");
  const video = filmAhead("board", "othello", PHOTO_SEED, [`board ${position}`, "hover -1 0.05"]);
  const jpeg = execFileSync("ffmpeg", ["-v", "error", "-i", video, "-vf", "transpose=cclock", "-q:v", "2", "-f", "mjpeg", "-"]);
  const turnRight = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  const path = newFile("JPG");
  writeFileSync(path, Buffer.concat([jpeg.subarray(0, 2), turnRight, jpeg.subarray(2)]));
  return { position, path };
}

// Each has a name, its bytes, and how the app's answer begins.
export function badPhotos(path) {
  const good = readFileSync(path);
  const huge = Buffer.from(good);
  const sizes = huge.indexOf(Buffer.from("ffc00011", "hex")) + 5;
  huge.writeUInt16BE(12000, sizes);
  huge.writeUInt16BE(12000, sizes + 2);
  return [["cut.jpg", good.subarray(0, good.length / 2), "The picture is damaged"], ["huge.jpg", huge, "The picture is too large"]];
}
