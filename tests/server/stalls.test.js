// Each part is frozen for longer than a move may take.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Server, newFile, postgres, seat, until } from "./rig.js";

const TERMS = { rated: true, clock: "3/move" };
const health = async (server) => (await server.get("/healthz")).status;

function freeze(t, server) {
  server.process.kill("SIGSTOP");
  const thaw = () => server.process.kill("SIGCONT");
  t.signal.addEventListener("abort", thaw);
  return thaw;
}

test("a frozen server charges nobody who moved, thought or hung up meanwhile", async (t) => {
  const server = await Server.start(t, newFile());
  const pairs = await Promise.all([0, 1, 2].map(() => seat([server, server], TERMS)));
  const [[quick], [slow], [gone, waiting]] = pairs;
  const thaw = freeze(t, server);
  quick.send("say", { phrase: "oops" });
  const reply = quick.send("move", { action: "f5" });
  gone.socket.terminate();
  await sleep(3500);
  thaw();
  assert.equal((await reply).type, "ok");
  await slow.sees((table) => table.kind === "refund");
  await slow.move("f5");
  await waiting.sees((table) => table.stopped);
  await (await server.return(gone)).move("f5");
  for (const [, white] of pairs) await white.sees((table) => table.actions[0] === "f5");
  assert.match(server.log, /"stalled"/);
});

test("the holder of a table waits for the server of the player on turn", { skip: postgres.skip }, async (t) => {
  const database = postgres.newDatabase();
  const [one, two] = [await Server.start(t, database), await Server.start(t, database)];
  const [black, white] = await seat([one, two], { ...TERMS, clock: "2/move" });
  for (const [own, other, frozen] of [["f5", "d6", 2500], ["c3", "d3", 6500]]) {
    await black.move(own);
    await white.sees((table) => table.turn === 2);
    const thaw = freeze(t, two);
    const reply = white.send("move", { action: other });
    await sleep(frozen);
    thaw();
    if ((await reply).code === "storage") await until(async () => (await white.send("move", { action: other })).type === "ok");
    await black.sees((table) => table.actions.at(-1) === other);
  }
});

test("with PostgreSQL frozen, servers say so, refuse in time and can be stopped", { skip: postgres.skip }, async (t) => {
  const database = postgres.newDatabase();
  const servers = await Promise.all([0, 1, 2].map(() => Server.start(t, database)));
  const [one, two, spare] = servers;
  const pairs = await Promise.all([[one, two], [two, one], [one, one]].map((pair) => seat(pair, TERMS)));
  postgres.signal("SIGSTOP");
  try {
    const refusals = pairs.slice(1).map(([black]) => {
      black.send("say", { phrase: "oops" });
      return black.refused("storage", "move", { action: "f5" });
    });
    for (const server of servers) await until(async () => (await health(server)) === 503);
    spare.process.kill();
    assert.deepEqual(await spare.exit, [0, null]);
    await Promise.all(refusals);
  } finally {
    postgres.signal("SIGCONT");
  }
  await Promise.all(pairs.map(async ([black, white]) => {
    await until(async () => (await black.send("move", { action: "f5" })).code !== "storage");
    await white.sees((table) => table.actions[0] === "f5");
  }));
  assert.match(one.log, /"database_stalled"[^]*did not answer in time[^]*"database_back"/);
  assert.equal(await health(one), 200);
});
