import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DATABASES, Server, newFile, seat, until } from "./rig.js";

const presences = (table) => table.players.map((player) => player.presence).join();
const places = (table) => table.players.map((player) => player.place);

for (const { name, create, skip } of DATABASES) {
  test(`${name}: a rated game, its history and a rematch`, { skip }, async (t) => {
    const server = await Server.start(t, create());
    const [black, white] = await seat([server, server], { rated: true, clock: "5+3", public: true });
    const spectator = await server.person();
    assert.equal((await spectator.ask("lobby")).live[0].table, black.table.table);
    await spectator.refused("seated", "join", { table: black.table.table });
    await spectator.ask("watch", { table: `http://example/#${black.table.table.toLowerCase()}` });
    assert.equal(black.table.hints, false);
    await spectator.refused("spectator", "move", { action: "f5" });
    await white.refused("turn", "move", { action: "f5" });
    await white.refused("turn", "move", { action: "resign:1" });
    await black.refused("illegal", "move", { action: "a1" });
    await black.refused("illegal", "move", { action: "draw:1" });
    await black.refused("illegal", "say", { phrase: "anything else" });
    await black.ask("say", { phrase: "good-luck" });
    await white.sees((table) => table.phrase === "good-luck");

    const { id, number } = await black.move("f5");
    await white.move("d6");
    assert.equal((await black.ask("move", { id, action: "f5", ply: 0 })).number, number);
    await black.refused("stale", "move", { action: "d3", ply: 0 });
    assert.deepEqual(black.table.actions, ["f5", "d6"]);
    assert.ok(black.table.clocks[1] > 300000);
    await white.ask("leave");
    await spectator.sees((table) => table.state === "over");
    assert.deepEqual(spectator.table.players.map(({ place, gain }) => [place, gain]), [[1, 162], [2, -162]]);

    const { games } = await white.ask("history");
    assert.deepEqual([games.length, games[0].you, places(games[0])], [1, 2, [1, 2]]);
    const { table } = await black.ask("rematch");
    await white.sees((seen) => seen.rematch === table);
    await white.ask("rematch");
    await white.sees((seen) => seen.state === "playing");
    assert.deepEqual([white.table.table, white.table.you, white.table.players[0].rating], [table, 1, 1338]);
    await spectator.ask("watch", { table: games[0].table });
    assert.deepEqual(spectator.table.actions, ["f5", "d6", "resign:2"]);
  });

  test(`${name}: quick matches and challenges`, { skip }, async (t) => {
    const server = await Server.start(t, create());
    const crowd = await Promise.all(Array.from({ length: 6 }, () => server.person()));
    const replies = await Promise.all(crowd.map((person) => person.ask("quick", { game: "russian", clock: "5+3" })));
    assert.equal(new Set(replies.map((reply) => reply.table)).size, 3);
    await Promise.all(crowd.map((person) => person.sees((table) => table.state === "playing")));

    const friend = await server.person("South", "correct horse");
    await crowd[0].refused("nobody", "challenge", { game: "english", name: "West" });
    const { table } = await crowd[0].ask("challenge", { game: "english", name: "south" });
    await until(() => friend.messages.some((message) => message.type === "news"));
    assert.equal((await friend.ask("lobby")).yours[0].table, table);
    await crowd[1].refused("seated", "join", { table });
    await friend.ask("join", { table });
    await friend.sees((seen) => seen.state === "playing");
    await friend.ask("draw", { say: "offer" });
    await friend.refused("stale", "draw", { say: "accept" });
    await crowd[0].ask("draw", { say: "decline" });
    await friend.refused("offered", "draw", { say: "offer" });
    await crowd[0].ask("draw", { say: "offer" });
    await friend.ask("draw", { say: "accept" });
    await friend.sees((seen) => seen.state === "over");
    assert.deepEqual(places(friend.table), [1, 1]);

    await crowd[0].ask("challenge", { game: "othello", name: "South" });
    await friend.ask("leave", { table: crowd[0].table.table });
    await crowd[0].sees((seen) => seen.players.length === 1);
    await crowd[0].ask("leave");
    await crowd[0].sees((seen) => seen.state === "closed");
  });

  test(`${name}: in a tournament everyone meets everyone`, { skip }, async (t) => {
    const server = await Server.start(t, create());
    const people = await Promise.all(["North", "East", "South"].map((who) => server.person(who)));
    const { tournament } = await people[0].ask("organise", { game: "othello4", clock: "5" });
    await people[0].refused("state", "begin", { tournament });
    for (const person of people) await person.ask("enter", { tournament });
    await people[1].refused("host", "begin", { tournament });
    const met = [];
    let standing = await people[0].ask("begin", { tournament });
    await (await server.person()).refused("state", "enter", { tournament });
    while (standing.state !== "over") {
      const [{ table, players }] = standing.tables;
      const pair = players.map((player) => people[["North", "East", "South"].indexOf(player.name)]);
      met.push(players.map((player) => player.name).sort().join());
      for (const person of pair) await person.ask("join", { table });
      await Promise.all(pair.map((person) => person.playOn()));
      standing = await people[0].ask("standings", { tournament });
    }
    assert.deepEqual(met.sort(), ["East,North", "East,South", "North,South"]);
    assert.deepEqual(standing.standings.map((row) => row.games), [2, 2, 2]);
    assert.equal(standing.standings.reduce((sum, row) => sum + row.points, 0), 3);
  });
}

test("every game is played to its end against the computer", async (t) => {
  const server = await Server.start(t, newFile());
  await Promise.all(["othello", "othello6", "othello10", "reversi", "brazilian", "international", "russian", "english"].map(async (game) => {
    const person = await server.person();
    await person.ask("challenge", { game, computer: "2" });
    await person.playOn();
    assert.ok(person.table.actions.length > 10);
    const after = JSON.parse(execFileSync("parlour", ["moves", game, "--json", "--after", person.table.actions.join(" ")]));
    assert.ok(after.over);
  }));
});

test("no byte that a seat or a spectator is sent names a hidden card", async (t) => {
  const server = await Server.start(t, newFile());
  const people = await seat([server, server], { game: "batarde", computer: "light" });
  const spectator = await server.hello();
  await spectator.ask("watch", { table: people[0].table.table });
  // Asking again, and trying others' cards, must tell nothing either.
  spectator.onChange = () => {
    if (spectator.table.type !== "event" || spectator.table.ply % 19 !== 1) return;
    spectator.send("watch");
    people[0].send("watch");
    people[1].send("move", { action: "deal:1:?/?/?/?" });
    people[1].send("export");
  };
  await Promise.all(people.map((person) => person.playOn()));
  await spectator.sees((table) => table.state === "over");
  const [{ actions }] = (await people[0].ask("export")).games;
  const CARD = /\b[A-Z][shdc]\b/g;
  const deals = actions.flatMap((action, ply) => (action.startsWith("deal:") ? [ply] : []));
  assert.equal(deals.length, 10);

  for (const [index, client] of [...people, spectator].entries()) {
    const known = (ply) => {
      const dealt = deals.findLast((at) => at < ply);
      const [, eldest, hands] = actions[dealt]?.split(":") ?? [];
      const own = index < 2 && hands ? hands.split("/")[(index + 5 - eldest) % 4] : "";
      return `${own} ${hands ? actions.slice(dealt + 1, ply).join(" ") : ""}`.match(CARD) ?? [];
    };
    let ply = 0;
    let seen = 0;
    for (const text of client.bytes) {
      const { actions: past = [], ...rest } = JSON.parse(text);
      ply = rest.ply ?? ply;
      if (rest.to === "export" && ply === actions.length) continue;
      for (const [at, part] of [...past.map((action, i) => [i + 1, action]), [ply, JSON.stringify(rest)]]) {
        const cards = part.match(CARD) ?? [];
        assert.deepEqual(cards.filter((card) => !known(at).includes(card)), [], `${part} at ply ${at}`);
        seen += cards.length;
      }
    }
    assert.ok(seen > 200);
  }
});

test("a call is aimed, and a quick bid waits for it", async (t) => {
  const server = await Server.start(t, newFile(), ["--pace", "1"]);
  const people = await seat([server, server, server], { game: "batarde", seats: 3 });
  await Promise.all(people.map((person) => person.sees((table) => table.ply === 1)));
  const [first, second, third] = [0, 1, 2].map((step) => people[(people[0].table.turn - 1 + step) % 3]);
  await first.move("0c");
  await second.move("1h");
  await third.sees((table) => table.ply === 3);
  await third.refused("illegal", "move", { action: third.table.calls[0], ply: 2 });
  const overcall = third.send("move", { action: "1at", ply: 3 });
  await sleep(100);
  await first.ask("move", { action: first.table.calls[0], ply: 3 });
  assert.equal((await overcall).code, "illegal");
});

test("one who has the bids read aloud gets longer to call, but only while able to", async (t) => {
  const server = await Server.start(t, newFile(), ["--pace", "0.05"]);
  const people = await seat([server, server, server], { game: "batarde", seats: 3 });
  await Promise.all(people.map((person) => person.sees((table) => table.ply === 1)));
  const [first, second, third] = [0, 1, 2].map((step) => people[(people[0].table.turn - 1 + step) % 3]);
  for (const person of [second, third, third]) await person.ask("aloud");
  await first.move("0c");
  assert.equal(first.table.call_ms, 500);
  await second.move("1h");
  assert.equal(second.table.call_ms, 100);
  await first.ask("aloud");
  assert.equal(first.table.call_ms, 500);
  await first.hangUp();
  await second.sees((table) => table.players[first.table.you - 1].presence === "away");
  assert.equal(second.table.call_ms, 100);
  const [black] = await seat([server, server], {});
  await black.refused("state", "aloud");
});

test("the server's clock drops a flag", async (t) => {
  const server = await Server.start(t, newFile());
  const [black, white] = await seat([server, server], { clock: "1/move" });
  await white.sees((table) => table.state === "over");
  assert.deepEqual([white.table.actions, places(white.table)], [["flag:1"], [2, 1]]);
  await black.refused("state", "move", { action: "f5" });
});

test("a computer covers a dropped seat and gives it back, and a leaver is last", async (t) => {
  const server = await Server.start(t, newFile(), ["--grace", "0.3"]);
  const [black, white] = await seat([server, server]);
  await black.hangUp();
  await white.sees((table) => presences(table) === "covered,here" && table.ply === 1);
  const back = await server.return(black);
  await white.move();
  await sleep(400);
  assert.deepEqual([presences(white.table), white.table.ply], ["here,here", 2]);
  await back.hangUp();
  await white.playOn();
  assert.deepEqual(places(white.table), [2, 1]);

  const people = await seat([server, server], { game: "batarde", computer: "10" });
  await people[0].ask("leave");
  await people[0].refused("spectator", "move", { action: "0c" });
  await people[1].ask("leave");
  await people[1].sees((table) => table.state === "closed");
  const others = await seat([server, server], { game: "batarde", rated: true, computer: "light" });
  await Promise.all(others.map((person) => person.move()));
  await others[0].ask("leave");
  await others[1].ask("leave");
  await others[1].sees((table) => table.state === "over");
  assert.deepEqual(others[1].table.players.slice(0, 2).map(({ place, gain }) => [place, gain]), [[4, -162], [3, 162]]);
});

test("neither resigning to a stand-in nor stalling wins", async (t) => {
  const server = await Server.start(t, newFile(), ["--grace", "0.1"]);
  const [black, white] = await seat([server, server]);
  await white.hangUp();
  await black.sees((table) => presences(table) === "here,covered");
  await black.ask("leave");
  await black.sees((table) => table.state === "over");
  assert.deepEqual(places(black.table), [2, 1]);
  const [, waiting] = await seat([server, server], { rated: true });
  await waiting.sees((table) => table.actions.join() === "flag:1");
});

test("a computer doubles a wild bid for itself, but never for one who is away", async (t) => {
  const server = await Server.start(t, newFile(), ["--grace", "0.1"]);
  for (const standsIn of [false, true]) {
    const terms = { game: "batarde", seats: 3, computer: "light" };
    const [wild, ...others] = await seat(standsIn ? [server, server, server] : [server], terms);
    await Promise.all(others.map((person) => person.hangUp()));
    if (standsIn) await wild.sees((table) => presences(table) === "here,covered,covered");
    const count = (kind) => wild.table.actions.filter((action) => action.startsWith(kind)).length;
    while (count("deal:") < 5 && count("mechoune:") === 0) {
      await wild.sees((table) => table.moves?.length);
      const { moves, ply } = wild.table;
      await wild.send("move", { action: moves.at(-1), ply });
    }
    assert.equal(count("mechoune:") > 0, !standsIn);
  }
});
