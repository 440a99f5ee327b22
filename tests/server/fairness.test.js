// Absences from rated games, and what counts for a rating.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DATABASES, Server, beat, newFile, seat, sitDown } from "./rig.js";

const PASSWORD = "correct horse";
const results = (table) => table.players.map(({ place, gain }) => [place, gain]);
const leaders = async (client) => (await client.ask("leaderboard", { game: "othello" })).players.map(({ name, rating }) => [name, rating]);

test("nobody stands in at a rated board, and after the grace the other may claim or wait", async (t) => {
  const server = await Server.start(t, newFile(), ["--grace", "0.3"]);
  const [black, white] = await seat([server, server], { rated: true, clock: "5" });
  await black.move("f5");
  await white.move("d6");
  await white.refused("stale", "claim");
  await black.hangUp();
  await white.sees((table) => table.claim === 2);
  await sleep(300);
  assert.deepEqual([white.table.ply, white.table.players[0].presence], [2, "away"]);
  const back = await server.return(black);
  await white.sees((table) => table.claim === 0);
  await white.refused("stale", "claim");
  await back.hangUp();
  await white.sees((table) => table.claim === 2);
  await white.ask("claim");
  await white.sees((table) => table.state === "over");
  assert.deepEqual([white.table.actions, results(white.table)], [["f5", "d6", "forfeit:1"], [[2, -162], [1, 162]]]);
});

test("in a rated tournament, only the clock runs for one who never comes", async (t) => {
  const server = await Server.start(t, newFile(), ["--grace", "0.1"]);
  const [host, absent] = [await server.person(), await server.person()];
  const { tournament } = await host.ask("organise", { game: "othello", clock: "2/move", rated: true });
  await absent.ask("enter", { tournament });
  await host.ask("join", { table: (await host.ask("begin", { tournament })).tables[0].table });
  await host.playOn();
  const { you, actions, players } = host.table;
  assert.deepEqual([actions.slice(2 - you), players[you - 1].place, players[you - 1].gain], [[`flag:${3 - you}`], 1, 0]);
});

test("a game that ends before both have moved is unrated", async (t) => {
  const server = await Server.start(t, newFile());
  const pair = [await server.person("North", PASSWORD), await server.person("South", PASSWORD)];
  for (const moves of [[], ["f5"]]) {
    await sitDown(pair, { rated: true });
    for (const move of moves) await pair[0].move(move);
    await pair[1].ask("move", { action: "resign" });
    await pair[0].sees((table) => table.state === "over");
    assert.deepEqual(results(pair[0].table), [[1, 0], [2, 0]]);
  }
  assert.deepEqual((await pair[0].ask("lobby")).account.ratings, []);
});

for (const { name, create, skip } of DATABASES) {
  test(`${name}: guests lift nobody onto the leaderboard`, { skip }, async (t) => {
    const server = await Server.start(t, create());
    const [north, climber] = [await server.person("North", PASSWORD), await server.person()];
    for (let i = 0; i < 3; i++) {
      assert.deepEqual(await beat(north, await server.person()), [0, -162]);
      await beat(climber, await server.person());
    }
    const { account } = await climber.ask("sign_up", { name: "South", password: PASSWORD });
    assert.ok(account.ratings[0].rating > 1750);
    assert.deepEqual(await leaders(north), []);
    await beat(climber, north);
    assert.deepEqual(await leaders(north), [["South", 1662], ["North", 1338]]);
  });
}
