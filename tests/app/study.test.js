// Databases and repertoires in the page, on a phone. Build it first: web/serve --build-only
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchBrowser, newPhone, serve, Tab } from "./page.js";

const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

test("a database and a repertoire outlast the tab", async (t) => {
  const browser = await launchBrowser();
  const site = await serve();
  t.after(async () => {
    await browser.close();
    site.close();
  });
  const phone = await newPhone(browser, {}, ["reduce-motion = on", "quality = low"]);
  let tab = await Tab.open(phone, site.url);
  // Enough for its index to be kept too.
  const games = '[Black "Hans"]\n[White "Zoë Müller"]\n1. f5 f4 1-0\n\n'.repeat(800);
  await tab.page.setInputFiles("#picker", file("club.pgn", games));
  await tab.expect("p.analysis?.listed === 800");
  await tab.page.evaluate(() => { location.hash = "#/repertoire"; });
  await tab.expect("p.repertoire?.page === 'list'");
  await tab.page.setInputFiles("#picker", file("tiger.pgn", '[Event ""]\n1. f5 d6 (1... f6 2. e6) 2. c3 *'));
  await tab.press("yes");
  await tab.expect("p.repertoire.due === 2 && p.repertoire.unchecked === 0");
  await tab.page.close();

  tab = await Tab.open(phone, `${site.url}#/opponent/zoe_muller`);
  await tab.expect("p.opponent?.games === 800 && p.opponent.left === 0 && p.opponent.weak === 1");
  await tab.page.evaluate(() => { location.hash = "#/repertoire/tiger"; });
  await tab.press("tab.1");
  await tab.expect("p.repertoire.gaps === 1");
  await tab.press("drill");
  await tab.expect("p.moves?.c3");
  await tab.tap((await tab.now()).moves.c3);
  await tab.expect("p.repertoire.news === 'Yes, c3.' && p.repertoire.step === 'asking'");
  assert.deepEqual(tab.errors, []);
});
