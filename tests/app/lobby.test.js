// The desktop app at a server, when a player, the server or an account goes away.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { Server, newFile, until } from "../server/rig.js";
import { Desktop } from "./desktop.js";
import { Line } from "./line.js";

const settings = ["reduce-motion = on", "volume = 0"];
const size = "700x760";

// The app has the first seat.
async function meet(t, server, terms, env) {
  const rival = await server.person("South");
  const { table } = await rival.ask("create", { game: "othello", seat: 2, ...terms });
  const desktop = await Desktop.open(t, { settings, size, env, words: [`${server.url}#${table}`] });
  await rival.sees((seen) => seen.players.length === 2);
  await rival.ask("start");
  return [desktop, rival];
}

const play = async (desktop, move) => desktop.tap((await desktop.expect(`p.settled && p.moves?.${move}`)).moves[move]);

test("a move outlasts a full disk, a win is claimed, and no proxy is asked for loopback", async (t) => {
  let diverted = 0;
  const proxy = createServer((socket) => socket.destroy(void diverted++)).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  t.after(() => proxy.close());
  const server = await Server.start(t, newFile(), ["--grace", "0.2"]);
  const [desktop, rival] = await meet(t, server, { rated: true, clock: "5" }, { http_proxy: `http://127.0.0.1:${proxy.address().port}` });
  const limit = (bytes) => execFileSync("prlimit", ["--pid", `${server.process.pid}`, `--fsize=${bytes}:`]);
  await rival.sees((table) => table.players[0].presence === "here");
  limit(1);
  await play(desktop, "f5");
  await desktop.expect('p.remark.includes("Your move is sent")');
  limit("unlimited");
  await rival.move("d6");
  await rival.hangUp();
  await desktop.press("claim");
  await desktop.expect('p.verdict === "You win!" && p.controls.home');
  assert.equal(diverted, 0);

  for (const key of ["home", "account.0"]) await desktop.press(key);
  const { name } = await desktop.expect("p.has_ratings");
  for (const key of ["delete", "yes"]) await desktop.press(key);
  await desktop.expect(`p.name && p.name !== "${name}" && !p.has_ratings && p.controls.new`);
});

test("when a stand-in wins on the board, the one who stayed has won", async (t) => {
  const server = await Server.start(t, newFile(), ["--grace", "0.1"]);
  const [desktop, rival] = await meet(t, server, { game: "othello4", computer: "10" });
  await rival.hangUp();
  for (let seen; !(seen = await desktop.expect("p.over || (p.settled && p.moves && Object.keys(p.moves).length)")).over;) {
    await desktop.tap(Object.values(seen.moves)[0]);
    await desktop.expect(`p.node > ${seen.node}`);
  }
  const { table } = await server.return(rival);
  const board = JSON.parse(execFileSync("parlour", ["moves", "othello4", "--json", "--after", table.actions.join(" ")]));
  assert.ok(board.position.slice(0, 16).split("O").length > board.position.slice(0, 16).split("X").length, board.position);
  await desktop.expect('p.verdict === "You win!"');
  await desktop.wasTold("Black wins.");
});

test("opened at its table during an outage, it goes on trying", async (t) => {
  const server = await Server.start(t, newFile());
  const [first, rival] = await meet(t, server);
  await play(first, "f5");
  await rival.move("d6");
  first.process.kill();
  await server.kill();
  const desktop = await Desktop.open(t, { size, env: { HOME: first.home }, words: [`${server.url}#${rival.table.table}`] });
  await desktop.expect("p.out_of_touch");
  await server.start();
  await desktop.expect("p.node === 2 && p.moves.c3");
});

test("logging in keeps a guest's entry, and a tournament's next round cuts no review short", async (t) => {
  const server = await Server.start(t, newFile());
  const [member, ...guests] = [await server.person("North", "correct horse"), await server.person(), await server.person(), await server.person()];
  const { tournament } = await guests[0].ask("organise", { game: "othello", clock: "5" });
  for (const guest of guests) await guest.ask("enter", { tournament });
  const desktop = await Desktop.open(t, { settings, size, words: [`${server.url}#${tournament}`] });
  await desktop.press("enter");
  await desktop.expect("p.tournament.entrants === 4");
  for (const key of ["back", "account.0", "log-in"]) await desktop.press(key);
  await desktop.answer("North");
  await desktop.answer("correct horse");
  await desktop.expect('p.name === "North"');

  const { tables } = await guests[0].ask("begin", { tournament });
  for (const guest of guests) await guest.ask("join", { table: (await guest.ask("lobby")).yours[0].table });
  const own = tables.find(({ players }) => players.some(({ name }) => name === "North")).table;
  const [rival, other] = [true, false].map((meets) => guests.find((guest) => (guest.table.table === own) === meets));
  for (const guest of [other, rival]) {
    await guest.sees((table) => table.state === "playing");
    await guest.ask("leave");
  }
  await desktop.expect("p.controls.home");
  const asked = await server.metric("requests_total");
  await desktop.press("review");
  await until(async () => (await server.metric("requests_total")) > asked + 3);
  assert.equal((await member.ask("standings", { tournament })).round, 2);
  // The challenge comes after every reply to those.
  await other.ask("challenge", { game: "russian", name: "North" });
  assert.equal((await desktop.expect('p.remark.includes("challenged")')).screen, "review");
  await desktop.press("back");
  await desktop.expect(`p.link && !p.link.endsWith("${own}")`);
});

test("a server that hangs up before the first hello is dialled again", async (t) => {
  const server = await Server.start(t, newFile());
  const line = await Line.open(Number(server.port));
  t.after(() => line.close());
  line.faultOf = () => (line.names.length === 1 ? "cut" : undefined);
  const desktop = await Desktop.open(t, { settings, size, words: [line.url] });
  assert.equal((await desktop.expect("p.name || p.notice")).notice, "");
  assert.ok(line.names.length > 1);
});

test("pictures cross the table, and a time-out goes by discs", async (t) => {
  const server = await Server.start(t, newFile());
  const rival = await server.person("South");
  await rival.ask("picture", { picture: "owl" });
  const { table } = await rival.ask("create", { game: "othello", seat: 1, clock: "1/move", by_discs: true, opening: "f5 f6 e6 f4 e3 c5 g5" });
  const desktop = await Desktop.open(t, { settings: [...settings, "picture = dragon"], size, words: [`${server.url}#${table}`] });
  await rival.sees((seen) => seen.players[1]?.picture === "dragon");
  await rival.ask("start");
  await desktop.expect('p.verdict === "You win!" && p.reason.includes("discs decide") && p.portraits.join() === "owl,dragon"');
});
