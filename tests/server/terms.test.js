// Openings, time-outs, pictures, typing at a table, and lag.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DATABASES, Server, newFile, seat, sitDown, until } from "./rig.js";

for (const { name, create, skip } of DATABASES) {
  test(`${name}: a rematch plays the opening from the other side`, { skip }, async (t) => {
    const server = await Server.start(t, create());
    const pair = await seat([server, server], { opening: "balanced", clock: "7.5+12" });
    await pair[0].sees((table) => table.ply === 7);
    const opening = [...pair[0].table.actions];
    assert.ok(pair[0].table.clocks[0] === 450000 && pair[0].table.turn === 2);
    await pair[0].ask("leave");
    await pair[1].sees((table) => table.state === "over");
    const { table } = pair[0].table;
    for (const person of pair) await person.ask("rematch", { table });
    await pair[0].sees((seen) => seen.ply === 7);
    assert.deepEqual([pair[0].table.you, pair[0].table.actions], [2, opening]);

    await sitDown(pair, { opening: "F5 d6c3, f5 f6 e6" });
    await pair[1].sees((seen) => seen.moves.length > 0);
    assert.match(pair[1].table.actions.join(" "), /^f5 (d6 c3|f6 e6)$/);
    await pair[0].refused("terms", "create", { game: "othello6", opening: "ballot" });
    await pair[0].refused("terms", "create", { game: "othello", opening: "f5 resign:2" });
  });

  test(`${name}: a time-out can go to the side with more discs`, { skip }, async (t) => {
    const server = await Server.start(t, create());
    const pair = [await server.person(), await server.person()];
    for (const [opening, last, places] of [["f5 f6 e6 f4 e3 c5 g5", "flag:1", [2, 1]], ["f5 d6", "draw:1", [1, 1]]]) {
      await sitDown(pair, { clock: "1/move", by_discs: true, opening });
      await pair[1].sees((table) => table.state === "over");
      const { clock, by_discs, actions, players } = pair[1].table;
      assert.deepEqual([clock, by_discs, actions.at(-1), players.map((player) => player.place)], ["1/move", true, last, places]);
    }
    for (const terms of [{ game: "russian" }, { rated: true }, { clock: "" }, { by_discs: "yes" }]) {
      await pair[0].refused("terms", "create", { game: "othello", clock: "5", by_discs: true, ...terms });
    }
  });

  test(`${name}: a player's picture is shown at the table`, { skip }, async (t) => {
    const server = await Server.start(t, create());
    const pair = [await server.person(), await server.person()];
    for (const picture of ["robot", "<img>", 3, undefined]) await pair[0].refused("picture", "picture", { picture });
    assert.equal((await pair[0].ask("picture", { picture: "owl" })).account.picture, "owl");
    await sitDown(pair);
    assert.deepEqual(pair[1].table.players.map((player) => player.picture), ["owl", undefined]);
    assert.equal((await pair[0].ask("picture", { picture: "" })).account.picture, "");
  });

  test(`${name}: friends type, strangers and spectators do not`, { skip }, async (t) => {
    const server = await Server.start(t, create());
    const [black, white] = await seat([server, server]);
    const spectator = await server.person();
    const text = 'a "quoted", \\ {line} é';
    await spectator.ask("watch", { table: black.table.table });
    await spectator.refused("spectator", "chat", { text });
    for (const bad of ["", "x".repeat(201), "one\ntwo", "\u202eowt"]) await black.refused("text", "chat", { text: bad });
    await black.ask("chat", { text });
    await white.sees((table) => table.text === text);
    await white.ask("mute");
    await black.ask("chat", { text: "unheard" });
    const { number } = await black.ask("say", { phrase: "oops" });
    for (const client of [white, spectator]) await client.sees((table) => table.number >= number);
    assert.ok(!/unheard|oops/.test(white.bytes.join()) && !/unheard|quoted/.test(spectator.bytes.join()));
    await white.ask("mute", { muted: false });
    assert.deepEqual((await server.return(white)).table.chat.map((line) => line.text), [text, "unheard"]);

    await sitDown([black, white], { public: true });
    await black.refused("strangers", "chat", { text });
    await black.ask("leave");
    await black.sees((table) => table.state === "over");
    await black.ask("rematch");
    await black.refused("strangers", "chat", { text });
  });
}

test("typing has a limit, which wears off", async (t) => {
  const server = await Server.start(t, newFile(), ["--rate", "10"]);
  const [black] = await seat([server, server]);
  const replies = await Promise.all(Array.from({ length: 7 }, () => black.send("chat", { text: "hello" })));
  assert.deepEqual([replies[4].type, replies[6].code], ["ok", "chatter"]);
  await until(async () => (await sleep(500).then(() => black.send("chat", { text: "again" }))).type === "ok");
});

// The time that the server charged can only be less than the time that passed by a refund.
test("lag is refunded, up to a bound", async (t) => {
  const server = await Server.start(t, newFile());
  const [black, white] = [await server.person(), await server.person()];
  const pong = black.socket.pong.bind(black.socket);
  let answered;
  const answer = new Promise((resolve) => (answered = resolve));
  black.socket.pong = (...words) => sleep(1500).then(() => answered(pong(...words)));
  await sitDown([black, white], { clock: "5" });
  await answer;
  await black.ask("watch");
  const [before, began] = [black.table.turn_ms, Date.now()];
  await black.move("f5");
  const refund = before - black.table.ms;
  assert.ok(refund <= 1001 && refund >= 990 - (Date.now() - began), `${refund}`);
});
