// Databases that earlier releases left, served as they are and loaded into PostgreSQL.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { test } from "node:test";
import { Server, newFile, postgres } from "./rig.js";

function asFile(sample) {
  const database = newFile();
  copyFileSync(new URL(`../samples/${sample}.db`, import.meta.url), database);
  return database;
}

// Row for row, with the sample's own schema, so that it is PostgreSQL that migrates it.
function inPostgres(sample) {
  const database = postgres.newDatabase();
  const input = execFileSync("sqlite3", [asFile(sample), ".dump"], { encoding: "utf8" }).replace(/^PRAGMA.*|WITHOUT ROWID/gm, "");
  execFileSync(`${postgres.programs}/psql`, ["-q", "-v", "ON_ERROR_STOP=1", database], { input });
  return database;
}

const SAMPLES = [[2, asFile], [2, inPostgres, postgres.skip], [4, asFile]];

// One finished, rated game and one in play.
for (const [version, load, skip] of [...SAMPLES, [3, asFile], [5, asFile]]) test(`version ${version} ${load.name} keeps its accounts, ratings and games`, { skip }, async (t) => {
  const client = await (await Server.start(t, load(version))).hello();
  const { account } = await client.ask("log_in", { name: "Player One", password: "sample password" });
  assert.equal(account.ratings[0].rating, 1662);
  assert.equal(account.picture, version < 5 ? "" : "owl");
  assert.equal((await client.ask("picture", { picture: "fox" })).account.picture, "fox");
  assert.equal((await client.ask("leaderboard", { game: "othello" })).players[0].rating, 1662);
  await client.refused("taken", "guest", { name: "PIayer 0ne" });
  assert.deepEqual((await client.ask("export")).games.map((game) => game.actions), [["f5", "d6", "resign:2"]]);
  await client.ask("join", { table: "36VWF2" });
  await client.sees((table) => table.state === "playing");
  assert.deepEqual([client.table.you, client.table.actions], [1, ["f5", "d6"]]);
});

// A round robin of five, with one game of its second round still in play.
for (const [version, load, skip] of SAMPLES) test(`version ${version} ${load.name} goes on with its tournament`, { skip }, async (t) => {
  const host = await (await Server.start(t, load(`${version}-tournament`))).hello();
  const tournament = "DWZHCW";
  await host.ask("log_in", { name: "Player One", password: "sample password" });
  let standing = await host.ask("standings", { tournament });
  assert.deepEqual(standing.standings.map(({ name, points, games, discs }) => [name, points, games, discs]).sort(),
    [["East", 1, 1, 13], ["North", 0, 1, 3], ["Player One", 0, 0, 0], ["South", 1, 2, 13], ["West", 1, 2, 19]]);
  await host.ask("join", { table: standing.next.table });
  assert.deepEqual(host.table.actions, ["b1"]);
  await host.ask("leave");
  await host.sees((table) => table.state === "over");
  while ((standing = await host.ask("standings", { tournament })).state !== "over") {
    await host.ask("result", { tournament, board: standing.boards.find((board) => board.outcome === "awaited").board, winner: 0 });
  }
  const { text } = await host.ask("download", { tournament, file: "crosstable.csv" });
  assert.deepEqual(text.trim().split("\n").slice(1).map((row) => new Set(row.match(/\d(?= [bw] )/g)).size), [4, 4, 4, 4, 4]);
});
