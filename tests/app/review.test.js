// Reviews and their exports in the page, on a phone. Build it first: web/serve --build-only
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { launchBrowser, newPhone, serve, Tab } from "./page.js";

const ENDING = "OXXXXXX-O-XOOXXOOOOOOOX-XXXOOOOXXXXOOOOOXOXOXOOXXXXXOOO--OXXXXX- X";
const game = (black, white) => `[Black "${black}"]\n[White "${white}"]\n[FEN "${ENDING}"]\n1. h3 h7 2. a8 h1 3. h8 b2 *\n\n`;

test("a file of games is reviewed in one go, and leaves as a page and a diagram", async (t) => {
  const browser = await launchBrowser();
  const site = await serve();
  t.after(async () => {
    await browser.close();
    site.close();
  });
  const tab = await Tab.open(await newPhone(browser, {}, ["reduce-motion = on", "quality = low"]), site.url);
  const download = async (key) => {
    const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.choose(key)]);
    return readFile(await file.path(), "utf8");
  };
  const games = game("<b>Zoë</b>", "Hans") + game("Hans", "Noor");
  await tab.page.setInputFiles("#picker", { name: "club.pgn", mimeType: "text/plain", buffer: Buffer.from(games) });
  await tab.expect("p.analysis?.listed === 2");
  await tab.choose("review-all");
  await tab.expect("p.reviews?.done === 2 && p.reviews.players === 3");
  const page = await download("export");
  assert.match(page, /Better was b2\./);
  assert.match(page, /&#60;b&#62;Zoë/);
  assert.doesNotMatch(page, /<b>Zoë/);

  await tab.choose("game.0");
  await tab.expect("p.review?.done === 6");
  await tab.choose("export");
  assert.match(await download("grid"), /<svg.*<\/svg>/s);
  assert.deepEqual(tab.errors, []);
});
