// A classic ending in the page, on a phone. Build it first: web/serve --build-only
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchBrowser, newPhone, serve, Tab } from "./page.js";

test("Petrov's triangle is let slip, taken back and won by the shortest way", async (t) => {
  const browser = await launchBrowser();
  const site = await serve();
  t.after(async () => {
    await browser.close();
    site.close();
  });
  const phone = await newPhone(browser, { serviceWorkers: "block" }, ["reduce-motion = on", "quality = low"]);
  // The verdicts must wait for the lengths, however late those come.
  await phone.route("**/*.distances*", (route) => setTimeout(() => route.continue(), 2000));
  const tab = await Tab.open(phone, site.url);
  const play = async (move) => {
    const { cells } = await tab.expect('p.settled && p.ending?.phase === "thinking"');
    for (const square of move.split(" ")) await tab.tap(cells[square]);
  };

  for (const key of ["puzzles", "endings", "triangle.white"]) await tab.choose(key);
  await play("c3 d2");
  await tab.expect('p.ending.news === "c3-d2 lets the win slip: now it is a draw."');
  await tab.press("undo");
  for (const [i, move] of ["d6 b4", "e3 a7", "a7 b6", "c3 e1", "e1 a5"].entries()) {
    await tab.expect(`p.ending.phase === "thinking" && p.ending.plies === ${9 - 2 * i}`);
    await play(move);
  }
  await tab.expect('p.ending.news === "You have won, and by the shortest way."');
  assert.deepEqual(tab.errors, []);
});
