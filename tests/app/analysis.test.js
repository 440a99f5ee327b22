// The analysis board in the page, on a phone. Build it first: web/serve --build-only
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "../server/rig.js";
import { launchBrowser, newPhone, serve, Tab } from "./page.js";

const ENDING = "XXXXXXXXXXOOOOXXXOXXOOOXXOXOOOXXXOOOOOXXXOOOOOOXXOOOOO-XOOO-O--- X";

function wthorFile(name, games, names, body) {
  const header = Buffer.from([20, 1, 2, 3, games, 0, 0, 0, names, 0, 209, 7, 0, 0, 0, 0]);
  return { name, mimeType: "application/octet-stream", buffer: Buffer.concat([header, ...body]) };
}

const padded = (bytes, size) => Buffer.concat([Buffer.from(bytes)], size);

test("games get their names, scores deepen in a worker for each core, and work survives the tab", async (t) => {
  const browser = await launchBrowser();
  const site = await serve();
  t.after(async () => {
    await browser.close();
    site.close();
  });
  const phone = await newPhone(browser, {}, ["reduce-motion = on", "quality = low"]);
  let tab = await Tab.open(phone, site.url);
  const files = [
    wthorFile("club.wtb", 2, 0, [
      padded([0, 0, 0, 0, 1, 0, 40, 40, 56, 64], 68),
      padded([0, 0, 1, 0, 2, 0, 20, 20, 56, 66], 68),
    ]),
    wthorFile("WTH.JOU", 0, 3, ["Ana", "Hans", "Noor"].map((name) => padded(name, 20))),
  ];
  await tab.page.setInputFiles("#picker", files);
  await tab.expect("p.analysis?.listed === 2 && !p.controls.names");
  await tab.press("field");
  await tab.page.keyboard.insertText("noor");
  await tab.expect("p.analysis.listed === 1");
  await tab.press("game.0");
  await tab.expect("p.analysis.moves === 2 && p.analysis.depth >= 6");
  await tab.tap((await tab.now()).moves.c4);
  await tab.expect("p.analysis.moves === 3 && p.analysis.scores.length === 3 && p.analysis.depth >= 4");
  const cores = await tab.page.evaluate("navigator.hardwareConcurrency");
  await until(() => tab.page.workers().length === cores);
  await tab.expect("p.analysis.depth >= 16");
  await tab.press("tab.scores");
  await tab.press("think");
  const { depth } = (await tab.expect("!p.analysis.thinking")).analysis;
  await tab.press("previous");
  await tab.tap((await tab.expect("p.settled && p.analysis.scores.length === 4")).moves.c4);
  await tab.expect(`p.analysis.depth === ${depth} && p.analysis.scores.length === 3 && !p.analysis.thinking`);
  await tab.page.close();

  tab = await Tab.open(phone, site.url);
  await tab.page.setInputFiles("#picker", files[0]);
  await tab.expect("p.analysis?.moves === 3 && p.controls.names");
  const named = { name: "b.pgn", mimeType: "text/plain", buffer: Buffer.from('[Black "\xc0\xed\xff"] 1. e6 *', "latin1") };
  await tab.page.setInputFiles("#picker", [files[0], named]);
  await tab.press("encoding.2");
  await tab.expect("p.analysis.listed === 3");
  await tab.press("field");
  await tab.page.keyboard.insertText("аня");
  await tab.expect("p.analysis.listed === 1");
  await tab.press("back");
  await tab.press("open");
  await tab.answer(ENDING);
  await tab.expect("p.controls.keep");
  await tab.press("yes");
  await tab.expect("p.analysis.exact && !p.analysis.thinking");
  assert.deepEqual(tab.errors, []);
});
