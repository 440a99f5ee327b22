// Plays whole games in parlour-app through its camera, against level 1. See camera.sh.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, savedGames } from "../tests/app/camera_player.js";

const seed = Number(process.env.SEED);
const settings = ["second.level = 1", "reduce-motion = off", "camera.rest = normal"];

for (const [index, game] of ["othello", "brazilian"].entries()) {
  for (const way of ["pointer", "laser"]) {
    test(`${game} by ${way}`, async (t) => {
      const player = await Player.sitDown(t, way, game, { seed: seed + index, settings });
      await player.start();
      const meant = await player.playOut();
      const [{ moves }] = savedGames(player.desktop);
      const played = moves.filter((move, ply) => ply % 2 === 0 && move !== "pass");
      const right = meant.filter((move, i) => move === played[i]).length;
      t.diagnostic(`${t.name}: ${right} of ${meant.length} moves right, in ${player.desktop.now().camera.selections} selections`);
      assert.deepEqual(played, meant);
    });
  }
}
