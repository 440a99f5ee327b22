// Tournaments between the desktop app and a phone, with a restart of the server in the middle.
// Without PARLOUR_WHOLE_GAME only the first is played. PARLOUR_SHOTS names a folder for pictures.
import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { Server, newFile, until } from "../server/rig.js";
import { Desktop } from "./desktop.js";
import { playBoard, playCards } from "./playing.js";

export const QUICK = ["reduce-motion = on", "cards.speed = quick", "volume = 0", "quality = low"];

// A step is a control's key, or a function of the app.
async function pressAll(app, ...steps) {
  for (const step of steps) await (step instanceof Function ? step(app) : app.scrollAndPress(step));
}

async function shoot(name, apps) {
  for (const [size, app] of process.env.PARLOUR_SHOTS ? Object.entries(apps) : []) {
    await app.photograph(`${process.env.PARLOUR_SHOTS}/${name}-${size}.png`);
  }
}

// The host has filled in the form. A phone enters by the link.
async function takeEntries(t, rig, desktop, url, title) {
  await pressAll(desktop, "open");
  await desktop.answer(title);
  const { code } = (await desktop.expect("p.tournament")).tournament;
  const phone = await rig.openPhone(t, `${url ?? (await desktop.expect("p.server")).server}#${code}`);
  await pressAll(phone, "rename");
  await phone.answer("Zoe");
  await phone.expect('p.name === "Zoe"');
  await pressAll(phone, "enter");
  return [phone, code];
}

async function hold(t, rig, settings, keys, title) {
  const server = await Server.start(t, newFile(), ["--grace", "3600", ...rig.serverOptions]);
  const desktop = await Desktop.open(t, { settings: [...QUICK, ...settings], size: "1280x800", words: [server.url] });
  await pressAll(desktop, "organise", ...keys);
  await shoot(`${title}-form`, { desktop });
  const [phone, tournament] = await takeEntries(t, rig, desktop, server.url, title);
  const judge = async () => (await server.hello()).ask("standings", { tournament });
  return { server, desktop, phone, tournament, judge };
}

async function restart(server, apps) {
  await server.kill();
  for (const app of apps) await app.expect("p.out_of_touch");
  await server.start();
  for (const app of apps) await app.expect("!p.out_of_touch");
}

// From the game's result, once that is up.
async function goOn(app) {
  await app.expect("p.controls.home");
  await app.press("rematch");
}

async function enterResult(host, index, typed) {
  await pressAll(host, "tab.1", `board.${index}`);
  await host.answer(typed);
}

async function mixedSwiss(t, rig) {
  const { server, desktop, phone, judge } = await hold(t, rig, ["online.game = othello4"], [], "Club night");
  await desktop.expect("p.tournament.entrants === 2");
  await pressAll(desktop, "add");
  for (const name of ["North", "South", ""]) await desktop.answer(name);
  await pressAll(phone, "tab.2", "type");
  await phone.answer("Good evening!");
  await desktop.expect("p.tournament.entrants === 4");
  await pressAll(desktop, "tab.2");
  await shoot("entries", { desktop, phone });
  await pressAll(desktop, "begin");

  // Four players take three rounds, so the two screens meet once.
  for (let round = 1; round <= 3; round++) {
    const { boards } = await until(async () => [await judge()].find((standing) => standing.round === round));
    if (round === 2) await restart(server, [desktop, phone]);
    if (boards.some((board) => board.table)) {
      await Promise.all([desktop, phone].map(playBoard));
      for (const app of [desktop, phone]) await goOn(app);
    }
    await desktop.expect(`p.screen === "online" && p.tournament.round === ${round}`);
    for (const board of boards.filter(({ table }) => !table)) {
      if (round === 2 && board.board === 2) await pressAll(phone, "tab.1").then(() => shoot("round", { desktop, phone }));
      await enterResult(desktop, board.board - 1, "10-6");
    }
  }
  for (const app of [desktop, phone]) {
    await app.expect('p.tournament.state === "over"');
    await pressAll(app, "tab.0");
  }
  await shoot("standings", { desktop, phone });
  assert.deepEqual((await judge()).standings.map((row) => row.games), [3, 3, 3, 3]);
  assert.equal(desktop.now().tournament.first_line, "Good evening!");

  for (const [key, expected] of [["crosstable.csv", /"Zoe",/], ["games", /\[Event "Club night"\]/]]) {
    await pressAll(desktop, key);
    await desktop.expect(`p.remark.includes("-${key}")`);
    const file = readdirSync(desktop.home, { recursive: true }).find((name) => name.includes(`-${key}`));
    assert.match(readFileSync(`${desktop.home}/${file}`, "utf8"), expected);
  }

  await pressAll(phone, "back", "history");
  const played = new Date((await phone.expect('p.controls["link.0"]')).last_played);
  assert.ok(Math.abs(played - (await judge()).made) < 3600e3, played);
  await shoot("history", { phone });
  const { table } = (await (await server.hello()).ask("standings", { tournament: (await judge()).tournament, boards_of: 3 })).boards.find((board) => board.table);
  const reader = await rig.openPhone(t, `${server.url}#${table}/review`);
  await reader.expect('p.screen === "review"');
}

async function ballots(t, rig) {
  const settings = ["online.game = english", "online.clock = other", "online.other-clock = 20+2"];
  const { server, desktop, phone, judge } = await hold(t, rig, settings, ["opening.2", "system.1"], "Ballot cup");
  await desktop.expect("p.tournament.entrants === 2");
  await pressAll(desktop, "begin");
  for (const app of [desktop, phone]) await app.expect("p.node === 3");
  await pressAll(phone, "talk");
  await phone.answer("Not this opening again");
  await desktop.expect('p.remark.includes("opening again")');
  await pressAll(phone, "talk");
  await shoot("chat", { desktop, phone });
  await pressAll(phone, "oops");
  await Promise.all([desktop, phone].map(playBoard));
  await restart(server, [desktop, phone]);
  for (const app of [desktop, phone]) await goOn(app);
  for (const app of [desktop, phone]) await app.expect("p.node === 3 && !p.over");
  await pressAll(phone, "resign", "yes");
  for (const app of [desktop, phone]) {
    await goOn(app);
    await app.expect('p.tournament?.state === "over"');
  }
  await pressAll(desktop, "tab.1");
  await shoot("draughts", { desktop, phone });
  const { clock, standings } = await judge();
  assert.deepEqual([clock, standings.map((row) => row.games)], ["20+2", [2, 2]]);
}

async function cards(t, rig) {
  const twoRounds = async (desktop) => {
    await pressAll(desktop, "rounds");
    await desktop.run("xdotool", "key", ...Array(20).fill("Left"), "Right", "Right");
  };
  const { server, desktop, phone, tournament, judge } = await hold(t, rig, ["online.game = batarde", "online.level = 1"], [twoRounds], "Cards");
  let others = [await server.person("North"), await server.person("South"), await server.person("East")];
  for (const other of others) await other.ask("enter", { tournament });
  await desktop.expect("p.tournament.entrants === 5");
  await pressAll(desktop, "begin");
  const play = (round) => Promise.all(others.map(async (other) => {
    const { next } = await until(async () => [await other.ask("standings", { tournament })].find((seen) => seen.round === round));
    await other.ask("join", { table: next.table });
    other.playOn().catch(() => {});
  }));
  await play(1);
  await Promise.all([desktop, phone].map((app) => playCards(app, 60)));
  await restart(server, [desktop, phone]);
  others = await Promise.all(others.map((other) => server.hello(other.token)));
  for (const round of [1, 2]) {
    await play(round);
    await Promise.all([desktop, phone].map((app) => playCards(app, Infinity)));
    await shoot("cards-result", { desktop, phone });
    await until(async () => [await judge()].find((seen) => seen.round > round || seen.state === "over"));
    for (const app of [desktop, phone]) {
      await goOn(app);
      await app.expect(round === 1 ? "p.over === false || p.controls.say" : 'p.tournament?.state === "over"');
    }
  }
  await shoot("cards-over", { desktop, phone });
  for (const app of [desktop, phone]) await pressAll(app, "tab.1", "round.-1");
  await shoot("cards", { desktop, phone });
  const { standings, winners } = await judge();
  assert.deepEqual(standings.map((row) => row.games), [2, 2, 2, 2, 2]);
  assert.equal(winners[0], standings[0].name);
}

async function nearby(t, rig) {
  const desktop = await Desktop.open(t, { settings: [...QUICK, "online.game = russian"], size: "1280x800" });
  await pressAll(desktop, "online", "nearby", "organise", "boards", "hosts");
  const [phone] = await takeEntries(t, rig, desktop, undefined, "Nearby");
  await desktop.expect("p.tournament.entrants === 1");
  await pressAll(desktop, "add");
  for (const name of ["North", "South", "East", "West", ""]) await desktop.answer(name);
  await desktop.expect("p.tournament.entrants === 5");
  await pressAll(phone, "tab.3", "bye");
  await pressAll(desktop, "begin");
  await phone.expect('p.remark.includes("bye")');
  await desktop.expect("p.tournament.round === 1");
  await pressAll(desktop, "player.5");
  await shoot("entrant", { desktop, phone });
  await pressAll(desktop, "remove", "yes", "tab.1", "board.0");
  await shoot("result", { desktop });
  await pressAll(desktop, "winner.1", "yes");

  // Leaving stops the server, and hosting again finds the tournament as it was.
  await desktop.expect("p.tournament.round === 2");
  await pressAll(desktop, "back");
  await desktop.expect('p.controls["tournament.0"]');
  await pressAll(desktop, "back", "yes");
  await desktop.expect("p.controls.nearby");
  await phone.expect("p.out_of_touch");
  await pressAll(desktop, "nearby");
  await desktop.expect("p.controls.create");
  await pressAll(desktop, "back", "tournament.0", "player.1", "hand-over", "yes");
  await pressAll(phone, "tab.1", "board.0");
  await shoot("result", { phone });
  await pressAll(phone, "winner.0", "yes", "board.1", "absent.0", "yes");
  await phone.expect("p.tournament.round === 3");
  await pressAll(phone, "tab.3", "finish", "yes");
  await desktop.expect('p.tournament.state === "over"');
}

// `rig.openPhone(t, link)` gives the second player, and `rig.serverOptions` is what the server needs for it.
export function holdTournaments(test, rig) {
  const skip = !process.env.PARLOUR_WHOLE_GAME && "it takes minutes";
  test("a Swiss of screens and real boards", (t) => mixedSwiss(t, rig));
  test("a round robin of draughts, with a ballot from both sides and a clock of its own", { skip }, (t) => ballots(t, rig));
  test("La Batarde at two tables", { skip }, (t) => cards(t, rig));
  test("nearby, all on real boards, with the host's powers", { skip }, (t) => nearby(t, rig));
}
