import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { test } from "node:test";
import { DATABASES, Server, newFile, postgres, until } from "./rig.js";

// A round's tables are played one after another here, and none may close meanwhile.
const PATIENT = ["--grace", "3600"];

const namesAt = (board) => board.players.map((player) => player.name);
const column = (standing, key) => standing.standings.map((row) => row[key]);
const rowOf = (standing, name) => standing.standings.find((row) => row.name === name);
const awaited = (standing) => standing.boards.filter((board) => board.outcome === "awaited");
const parlour = (input, ...words) => execFileSync("parlour", words, { input, encoding: "utf8" });

// Nothing that these people or a web page can get tells of the deals or scores of a table that has finished early.
async function checkSealed(server, people, { table, round }, tournament) {
  for (const person of people) {
    const from = person.messages.length;
    await person.refused("sealed", "watch", { table });
    for (const type of ["join", "rematch", "move", "say", "chat", "leave"]) {
      assert.equal((await person.send(type, { table, action: "0", phrase: "hello", text: "?" })).type, "error", type);
    }
    await person.ask("lobby");
    const { boards, tables } = await person.ask("standings", { tournament });
    assert.ok(boards.flatMap(({ players }) => players).every((player) => !("score" in player || "points" in player)));
    assert.ok(tables.every((listed) => listed.table !== table && !listed.actions));
    assert.ok(person.messages.slice(from).every(({ type }) => type !== "table" && type !== "event"));
  }
  const page = async (file) => (await server.get(`/tournaments/${tournament}${file}`)).body;
  assert.doesNotMatch(await page("/games"), new RegExp(`Round.{1,3}${round}`));
  assert.doesNotMatch(await page(""), /&nbsp;<span/);
  for (const row of (await page("/crosstable.csv")).trim().split("\n").slice(1)) assert.match(row.split(",")[2 + round], /^table \d$/);
}

// The first is the host. Each one's `club(type, fields)` is a request about the tournament.
async function gather(servers, count, terms) {
  const people = [];
  while (people.length < count) {
    const name = `Player ${people.length + 1}`;
    people.push(Object.assign(await servers[people.length % servers.length].person(name), { name }));
  }
  const { tournament } = await people[0].ask("organise", terms);
  for (const person of people) {
    person.tournament = tournament;
    person.club = (type, fields) => person.ask(type, { tournament, ...fields });
    person.cannot = (code, type, fields) => person.refused(code, type, { tournament, ...fields });
    if (person !== people[0]) await person.club("enter");
  }
  return people;
}

async function playBoard(people, board) {
  const seated = people.filter((person) => namesAt(board).includes(person.name));
  for (const person of seated) await person.ask("join", { table: board.table });
  await Promise.all(seated.map((person) => person.playOn()));
}

for (const { name, create, skip } of DATABASES) {
  test(`${name}: a Swiss on screens and real boards, through a restart, to its files`, { skip }, async (t) => {
    const server = await Server.start(t, create(), PATIENT);
    const people = await gather([server], 6, { game: "othello4", clock: "5", system: "swiss", rounds: 4, title: "<Club> night" });
    const [host] = people;
    for (const added of ["=1+2", "<b>\"Bo\", Jr", "007"]) await host.club("add", { name: added });
    await host.cannot("taken", "add", { name: "player 2" });
    await people[1].cannot("host", "add", { name: "North" });
    const [met, rested] = [new Set(), new Set()];
    let standing = await host.club("begin");
    let onScreens = 0;
    while (standing.state !== "over") {
      for (const board of standing.boards) {
        const seen = board.bye ? rested : met;
        assert.ok(!seen.has(namesAt(board).sort().join()));
        seen.add(namesAt(board).sort().join());
      }
      for (const person of people) {
        const [{ next }] = (await person.ask("lobby")).tournaments;
        assert.deepEqual([next.round, next.players[next.you - 1].name], [standing.round, person.name]);
      }
      for (const board of awaited(standing)) {
        onScreens += !board.over_the_board;
        await (board.over_the_board ? host.club("result", { board: board.board, scores: [9, 5] }) : playBoard(people, board));
      }
      if (standing.round === 2) {
        await server.kill();
        await server.start();
        for (const person of people) {
          const again = await server.hello(person.token);
          Object.assign(person, { ask: again.ask.bind(again), playOn: again.playOn.bind(again), refused: again.refused.bind(again) });
        }
      }
      standing = await host.club("standings");
    }
    assert.deepEqual([met.size, rested.size, standing.round], [16, 4, 4]);
    assert.equal(column(standing, "points").reduce((sum, points) => sum + points), 20);
    assert.deepEqual([standing.tie_breaks, standing.standings[0].place, standing.winners[0]], [["brightwell", "discs"], 1, standing.standings[0].name]);
    assert.equal(column(standing, "discs").reduce((sum, discs) => sum + discs), 16 * 16 + 4 * 8);

    const page = (file) => server.get(`/tournaments/${host.tournament}${file}`);
    const csv = await page("/crosstable.csv");
    assert.equal(csv.body.split("\r\n").length, 11);
    for (const cell of [`,"'=1+2",`, `,"<b>""Bo"", Jr",`, `,"'007",`]) assert.ok(csv.body.includes(cell), cell);
    assert.equal((await host.club("download", { file: "crosstable.csv" })).text.slice(1), csv.body.replace(/^\ufeff/, ""));
    for (const { body } of [await page(""), await page("/crosstable.html")]) {
      assert.ok(body.includes("&#60;b&#62;&#34;Bo") && body.includes("Won by") && !body.includes("<Club>"));
    }
    const games = parlour((await page("/games.pgn")).body, "games", "-", "--json").trim().split("\n").map((line) => JSON.parse(line)).filter((game) => game.game === "othello4");
    assert.equal(games.length, onScreens);
    assert.equal((await page("/other")).status, 404);
  });

  test(`${name}: late entry, byes, withdrawal and the host's powers`, { skip }, async (t) => {
    const server = await Server.start(t, create());
    const people = await gather([server], 5, { game: "russian", system: "swiss", rounds: 4, over_the_board: true });
    const [host, resting, leaving, unruly, heir] = people;
    const { tournament } = host;
    await resting.club("bye");
    let standing = await host.club("begin");
    assert.deepEqual([(await resting.club("standings")).next.outcome, awaited(standing).length], ["asked-bye", 2]);
    await resting.cannot("bye", "bye");
    const late = await server.person("Late");
    assert.equal((await late.ask("enter", { tournament })).next, undefined);
    await host.cannot("result", "result", { board: 1, scores: [1] });
    await heir.cannot("host", "result", { board: 1, winner: 1 });
    await host.club("result", { board: 1, winner: 1 });
    await leaving.club("withdraw");
    late.messages = [];
    const [first, second] = namesAt(standing.boards[0]);
    standing = await host.club("result", { board: 2, winner: 0 });
    await until(() => late.messages.some((message) => message.type === "news"));
    assert.deepEqual(standing.boards.flatMap(namesAt).sort(), ["Late", "Player 1", "Player 2", "Player 4", "Player 5"]);
    assert.notEqual(namesAt(standing.boards[2])[0], resting.name);

    const points = (seen) => [first, second].map((who) => rowOf(seen, who).points);
    const corrected = await host.club("result", { round: 1, board: 1, winner: 2 });
    assert.deepEqual(points(corrected), [points(standing)[0] - 1, points(standing)[1] + 1]);
    await host.club("remove", { player: rowOf(standing, unruly.name).player });
    await unruly.cannot("removed", "enter");
    assert.ok(awaited(await host.club("standings")).every((board) => !namesAt(board).includes(unruly.name)));
    await host.club("hand_over", { player: rowOf(standing, heir.name).player });
    await host.cannot("host", "finish");
    standing = await heir.club("finish");
    assert.deepEqual([standing.state, standing.rounds, standing.tie_breaks], ["over", 2, ["buchholz", "sonneborn_berger"]]);
  });

  test(`${name}: at cards every table has the same deals, and none leaks`, { skip }, async (t) => {
    const server = await Server.start(t, create(), PATIENT);
    const people = await gather([server], 7, { game: "batarde", system: "swiss", rounds: 2, computer: "1" });
    const stranger = await server.person();
    const rounds = [];
    for (let standing = await people[0].club("begin"); standing.state !== "over"; standing = await people[0].club("standings")) {
      const [quick, slow] = standing.boards;
      const [done, waiting] = [quick, slow].map((board) => people.find((person) => namesAt(board).includes(person.name)));
      const dealsAt = async (person) => (await person.ask("export")).games[0].actions.filter((action) => action.startsWith("deal"));
      await stranger.refused("sealed", "watch", { table: quick.table });
      await playBoard(people, quick);
      for (const other of [stranger, waiting]) await other.refused("sealed", "watch", { table: quick.table });
      await done.cannot("sealed", "chat", { text: "lead the fool" });
      assert.deepEqual(await dealsAt(done), []);
      const { text } = await stranger.ask("download", { tournament: done.tournament, file: "games" });
      assert.equal(text.match(/deal:/g)?.length ?? 0, 20 * rounds.length);
      await checkSealed(server, [stranger, waiting, await server.hello()], quick, done.tournament);
      await done.refused("sealed", "watch", { table: slow.table });
      const [shown] = (await done.ask("history")).games;
      assert.deepEqual([shown.table, shown.actions], [quick.table, undefined]);
      await playBoard(people, slow);
      await stranger.ask("watch", { table: quick.table });
      assert.deepEqual(await dealsAt(done), await dealsAt(waiting));
      rounds.push({ deals: await dealsAt(done), tables: standing.boards.map((board) => namesAt(board).sort().join()).sort() });
    }
    assert.deepEqual(rounds.map((round) => round.deals.length), [10, 10]);
    assert.notDeepEqual(rounds[0].deals, rounds[1].deals);
    assert.notDeepEqual(rounds[0].tables, rounds[1].tables);
  });
}

test("the pages are in the reader's language, and the files in English", async (t) => {
  const server = await Server.start(t, newFile());
  const [host] = await gather([server], 2, { game: "russian", over_the_board: true });
  await host.club("begin");
  await host.club("result", { board: 1, winner: 0 });
  const page = async (rest, language) =>
    (await server.get(`/tournaments/${host.tournament}${rest}`, { headers: { "accept-language": language } })).body;
  assert.match(await page("", "nl-BE, de;q=0.8, en;q=0.5"), /lang="de".*Turnier: Russische Dame.*Gewonnen von.*>Punkte<.*>0,5<.*>Weiß</s);
  assert.match(await page("?page=2&lang=fr", "de"), /lang="fr".*Remporté par/s);
  assert.match(await page("", "nl"), /lang="en".*Russian draughts tournament.*>0\.5</s);
  assert.match(await page("/crosstable.html", "es"), />Puesto<.*>Ronda 1<.*>\d n 0,5</s);
  assert.match((await host.club("download", { file: "crosstable.html", language: "pt" })).text, />Rodada 1</);
  assert.match(await page("/crosstable.csv", "de"), /Place,Name,Round 1.* b 0\.5,/s);
});

test("a game with both players absent does not hold up the round", async (t) => {
  const server = await Server.start(t, newFile(), ["--grace", "0.05"]);
  const [host] = await gather([server], 4, { game: "othello", clock: "60", system: "swiss", rounds: 2 });
  await host.club("begin");
  await until(async () => (await host.club("standings")).state === "over");
  assert.deepEqual(column(await host.club("standings"), "points"), [0, 0, 0, 0]);
});

test("an opening is played from both sides, and a ruling closes a table", { skip: postgres.skip }, async (t) => {
  const database = postgres.newDatabase();
  const servers = [await Server.start(t, database), await Server.start(t, database)];
  const people = await gather(servers, 2, { game: "english", clock: "5", opening: "ballot" });
  const [first] = (await people[0].club("begin")).boards;
  await playBoard(people, first);
  assert.equal(people[0].table.actions.slice(0, 3).join(" "), first.opening);
  const { next } = await people[1].club("standings");
  assert.deepEqual([next.leg, next.opening, namesAt(next)], [2, first.opening, namesAt(first).reverse()]);
  for (const person of people) await person.ask("join", { table: next.table });
  await people[1].sees((table) => table.ply === 3);
  const standing = await people[0].club("result", { board: 1, leg: 2, winner: 0 });
  await people[1].sees((table) => table.state === "closed");
  assert.deepEqual([standing.state, column(standing, "games")], ["over", [2, 2]]);
  const { text, name } = await people[1].club("download", { file: "games" });
  assert.deepEqual([name, text.match(/\[Round "1\.\d"/g).length], [`${standing.tournament}-games.pdn`, 2]);
  assert.match(text, /counts as 0.5-0.5/);
});

test("five hundred can enter, and no more", async (t) => {
  const server = await Server.start(t, newFile());
  const [host] = await gather([server], 1, { game: "othello", system: "swiss", over_the_board: true, plays: false });
  for (let i = 0; i < 500; i++) await host.club("add", { name: `Name ${i}`, page: 11 });
  await host.cannot("seated", "enter");
  const standing = await host.club("begin");
  assert.deepEqual([standing.rounds, standing.boards.length, namesAt(standing.boards[0])], [10, 250, ["Name 0", "Name 250"]]);
  assert.equal((await host.club("standings", { page: 2 })).standings[0].name, "Name 50");
  assert.match((await server.get(`/tournaments/${host.tournament}?page=14`)).body, /261 to 280 of 500[^]*>1 to 20 of 250/);

  // Readers who go away take nothing with them.
  const path = `/tournaments/${host.tournament}/crosstable.html`;
  await Promise.all(Array.from({ length: 5 }, () => {
    const socket = connect(server.port, "127.0.0.1");
    return once(socket.end(`GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`).resume(), "close");
  }));
  const [whole, head] = [await server.get(path), await server.get(path, { method: "HEAD" })];
  assert.deepEqual([whole.body.match(/<tr>/g).length, head.body, head.headers["content-length"]], [501, "", `${whole.body.length}`]);
});

test("entrants can type to each other, with mutes", async (t) => {
  const server = await Server.start(t, newFile());
  const [host, loud, quiet] = await gather([server], 3, { game: "othello", clock: "5" });
  const lines = async (person) => (await person.club("standings")).chat.map((line) => `${line.name}: ${line.text}`);
  const stranger = await server.person();
  await stranger.refused("spectator", "chat", { tournament: host.tournament, text: "hello" });
  await loud.club("chat", { text: " ça va ? " });
  assert.equal((await stranger.ask("standings", { tournament: host.tournament })).chat, undefined);
  await quiet.club("mute", { player: 2 });
  assert.deepEqual([await lines(host), await lines(quiet)], [["Player 2: ça va ?"], []]);
  await host.club("mute", { player: 2 });
  await loud.cannot("muted", "chat", { text: "hello" });
  await host.club("mute", { player: 2, muted: false });
  await loud.club("chat", { text: "hello" });
});

test("terms that make no tournament are refused", async (t) => {
  const host = await (await Server.start(t, newFile())).person();
  const wrong = [{ system: "knockout" }, { system: 3 }, { rounds: 0 }, { rounds: 21 }, { rounds: "4" }, { legs: 3 }, { clock: "" }, { opening: "a1" }];
  for (const terms of wrong) await host.refused("terms", "organise", { game: "othello", clock: "5", system: "swiss", ...terms });
});
