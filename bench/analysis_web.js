// For bench/workbench.sh: the page's analysis board solves each position of a file, and then again.
import { readFileSync } from "node:fs";
import { launchBrowser, newPhone, serve, Tab } from "../tests/app/page.js";

const positions = readFileSync(process.argv[2], "utf8").trim().split("\n");
const site = await serve();
const browser = await launchBrowser();
const tab = await Tab.open(await newPhone(browser, {}, ["reduce-motion = on", "quality = low"]), `${site.url}#/analysis`);
await tab.expect("p.analysis?.depth >= 8");
for (const visit of ["first", "second"]) {
  for (const position of positions) {
    const isThere = `p.analysis.position === "${position}"`;
    await tab.press("open");
    await tab.answer(position);
    const start = (await tab.expect(isThere)).seconds;
    const scored = await tab.expect(`${isThere} && p.analysis.depth > 0`);
    const exact = await tab.expect(`${isThere} && p.analysis.exact`);
    const [first, all] = [scored, exact].map(({ seconds }) => Math.round(1000 * (seconds - start)));
    console.log(`${position.split("-").length - 1} empty squares, ${visit} visit: scores after ${first} ms, ` +
      `all exact after ${all} ms, ${exact.analysis.nodes} nodes, ${tab.page.workers().length} workers`);
  }
}
await browser.close();
site.close();
