// parlour-app through its real camera path, with rendered players and a made-up device.
import assert from "node:assert/strict";
import { copyFileSync, existsSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { newFile } from "../server/rig.js";
import { Player, QUICK, badPhotos, parlour, photographBoard, positionAfter, reach, savedGames } from "./camera_player.js";
import { Desktop } from "./desktop.js";

const FRIENDS = ["second = person"];

// White gives a man, and takes both of Black's.
const ENDING = "W:Wc1,d2,e3:Bc5,g5";
const ITS_MOVES = ["e3-d4", "c5xe3", "d2xf4xh6"];

function endingFile() {
  const file = newFile("parlour");
  writeFileSync(file, `parlour-game 1\ngame brazilian\ntag Seats human,1\nstart ${ENDING}\nend\n`);
  return file;
}

test("a whole game of Othello by a coloured ball, and its buttons", async (t) => {
  const player = await Player.sitDown(t, "pointer", "othello4", { settings: ["second.level = 1"] });
  await player.start();
  await player.playOut(1);
  await player.until("p.node === 2");
  assert.equal((await player.press("undo")).node, 0);
  await player.press("colour");
  await player.until("p.node === 1 && Object.keys(p.moves).length");
  assert.ok((await player.playOut()).length >= 2);
  assert.equal((await player.press("rematch")).over, false);
  await player.press("quit");
  // The pointer goes on at the first screen, where a hand at rest chooses nothing, and reaches Exit.
  const { camera } = await player.until('p.screen === "home"');
  await player.film(2);
  const home = await player.until("p.camera.open");
  assert.equal(home.camera.selections, camera.selections);
  await player.exit();
});

test("draughts by laser to the end, on the app's own projected screen", async (t) => {
  const settings = ["reduce-motion = off", "theme = Sea"];
  const player = await Player.sitDown(t, "laser", "brazilian", { words: [endingFile()], settings });
  await player.start();
  const { cells } = await player.until("p.cells");
  await player.film(1.8);
  for (const square of ["e3", "d4"]) await player.restOn(cells[square]);
  // With the laser off, the computer's man hops, marks appear and a remark fades in.
  player.shown = false;
  await player.until("!p.camera.pointing");
  assert.ok(!(await player.until("p.camera.pointing || (p.node === 2 && p.still && p.settled)")).camera.pointing);
  for (const square of ["d2", "h6"]) await player.restOn(cells[square]);
  await player.until("p.controls.home");
  assert.deepEqual(savedGames(player.desktop).map(({ moves }) => moves), [ITS_MOVES]);
});

test("draughts on a real board to the end, with a wrong move and one taken back", async (t) => {
  const player = await Player.sitDown(t, "board", "brazilian", { seed: 2, words: [endingFile()] });
  const after = (count) => positionAfter("brazilian", ENDING, ITS_MOVES.slice(0, count));
  await player.order("board", ENDING);
  await player.start();
  await player.until('p.camera.stage === "agrees"');
  await player.setUp("W:Wc1,d2,e5:Bc5,g5");
  assert.match((await player.until('p.camera.stage === "disagrees"')).told, /disagree at e5, e3\./);
  await player.setUp(after(1));
  await player.until('p.node === 2 && p.camera.advice === "Play c5xe3 on the board."');
  await player.desktop.press("undo");
  await player.film(1);
  assert.equal((await player.until('p.camera.stage === "behind"')).node, 0);
  await player.setUp(ENDING);
  await player.until('p.camera.stage === "agrees"');
  await player.setUp(after(1));
  await player.until('p.camera.stage === "behind"');
  await player.setUp(after(2));
  await player.until('p.camera.stage === "agrees"');
  await player.setUp(after(3));
  await player.until("p.over");
  assert.deepEqual(savedGames(player.desktop).map(({ moves }) => moves), [ITS_MOVES]);
});

test("photos that are sideways, damaged and huge", async (t) => {
  const { position, path } = await photographBoard();
  const desktop = await Desktop.open(t, { settings: QUICK, words: [path], size: "640x480" });
  await desktop.expect(`p.camera.position === "${position}"`);
  await desktop.press("start");
  await desktop.expect('p.screen === "analysis"');
  await desktop.press("back");
  await reach(desktop, "turn");
  await desktop.expect(`p.camera.position && p.camera.position !== "${position}"`);
  for (const [name, bytes, words] of badPhotos(path)) {
    writeFileSync(join(desktop.home, name), bytes);
    await reach(desktop, desktop.now().controls.another ? "another" : "photo");
    await desktop.press("entry.1");
    await desktop.expect(`p.camera.advice.startsWith("${words}") && !p.camera.position`);
    rmSync(join(desktop.home, name));
  }
  copyFileSync(path, join(desktop.home, "board.jpeg"));
  for (const key of ["photo", "entry.1", "start", "play"]) await desktop.press(key);
  const { moves } = await desktop.expect('p.screen === "game"');
  assert.deepEqual(Object.keys(moves).sort(), parlour("moves", "othello", "--position", position).moves.sort());
});

test("a camera that is missing, refused, busy or unplugged", async (t) => {
  const [device, state] = [newFile("camera"), newFile("state")];
  const mock = process.env.PATH.split(":").map((folder) => join(folder, "fake_camera.so")).find(existsSync);
  const env = { LD_PRELOAD: mock, FAKE_CAMERA: device, FAKE_CAMERA_STATE: state, ASAN_OPTIONS: "detect_leaks=0:verify_asan_link_order=0" };
  const desktop = await Desktop.open(t, { settings: [...QUICK, ...FRIENDS, `camera = ${device}`, "camera.way = board"], env, size: "640x480" });
  await reach(desktop, "camera");
  await desktop.expect('p.camera.trouble.startsWith("No camera was found") && p.controls.without');
  symlinkSync("/dev/null", device);
  for (const [now, words] of [["refused", "You are not allowed"], ["busy", "Another program is using"]]) {
    writeFileSync(state, now);
    await desktop.press("retry");
    await desktop.expect(`p.camera.trouble.startsWith("${words}") && !p.camera.open`);
  }
  writeFileSync(state, "well");
  await desktop.press("retry");
  await desktop.press("start");
  await desktop.expect('p.camera.stage === "searching" && p.controls.quit');
  writeFileSync(state, "unplugged");
  await desktop.expect('p.remark === "The camera was unplugged. The game goes on without the camera." && !p.controls.quit');
  await desktop.tap(desktop.now().moves.d3);
  await desktop.expect("p.node === 1 && !p.camera.open");
});
