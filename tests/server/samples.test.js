// A database that an earlier release left: one finished, rated game and one in play.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { test } from "node:test";
import { Server, newFile } from "./rig.js";

for (const version of [2, 3]) test(`version ${version} keeps its accounts, ratings and games`, async (t) => {
  const database = newFile();
  copyFileSync(new URL(`../samples/${version}.db`, import.meta.url), database);
  const client = await (await Server.start(t, database)).hello();
  const { account } = await client.ask("log_in", { name: "Player One", password: "sample password" });
  assert.equal(account.ratings[0].rating, 1662);
  assert.equal((await client.ask("leaderboard", { game: "othello" })).players[0].rating, 1662);
  await client.refused("taken", "guest", { name: "PIayer 0ne" });
  assert.deepEqual((await client.ask("export")).games.map((game) => game.actions), [["f5", "d6", "resign:2"]]);
  await client.ask("join", { table: "36VWF2" });
  await client.sees((table) => table.state === "playing");
  assert.deepEqual([client.table.you, client.table.actions], [1, ["f5", "d6"]]);
});
