// The profile in a browser's storage. Build the page first: web/serve --build-only
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchBrowser, newPhone, serve, Tab } from "./page.js";

async function resignGame(tab) {
  await tab.page.bringToFront();
  await tab.press("play.othello");
  await tab.press("more");
  await tab.press("resign");
  await tab.press("yes");
  await tab.expect("p.over && p.profile.banner === 0");
}

test("two tabs lose none of each other's games, and a damaged copy is mended", async (t) => {
  const [browser, site] = await Promise.all([launchBrowser(), serve()]);
  t.after(() => Promise.all([browser.close(), site.close()]));
  const phone = await newPhone(browser, {}, ["reduce-motion = on", "quality = low"]);
  const tabs = [await Tab.open(phone, site.url), await Tab.open(phone, site.url)];
  await resignGame(tabs[0]);
  await resignGame(tabs[1]);
  await tabs[1].expect("p.profile.games === 2");
  await tabs[0].page.close();
  // Before the app starts again, as the old page may mend it on its way out.
  await tabs[1].page.addInitScript("localStorage['parlour/profile'] = 'parlour-profile 1\\ngam'");
  await tabs[1].page.reload();
  await tabs[1].expect("p.notice.includes('restored') && p.profile.games === 2");
  assert.deepEqual(tabs[1].errors, []);
});
