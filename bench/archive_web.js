// For bench/workbench.sh: the page opens a folder of games, and a new tab reopens it.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchBrowser, newPhone, serve, Tab } from "../tests/app/page.js";

const folder = process.argv[2];
const site = await serve();
const browser = await launchBrowser();
const phone = await newPhone(browser, {}, ["reduce-motion = on", "quality = low"]);

/**
 * @param {string} name
 * @param {(tab: Tab) => Promise<unknown>} begin
 */
async function time(name, begin) {
  const tab = await Tab.open(phone, site.url);
  await sleep(1000); // for software graphics to finish the first screen
  const start = performance.now();
  await begin(tab);
  const { analysis } = await tab.expect("p.analysis?.listed > 0");
  console.log(`${name}: ${Math.round(performance.now() - start)} ms until ${analysis.listed} games are on show`);
  await sleep(3000); // for its copies to reach the disk
  await tab.page.close();
}

await time("first opening", (tab) => tab.page.setInputFiles("#picker", readdirSync(folder).map((name) => join(folder, name))));
for (let round = 0; round < 5; round++) {
  await time("reopening", (tab) => tab.page.evaluate('location.hash = "#/analysis/games"'));
}
await browser.close();
site.close();
