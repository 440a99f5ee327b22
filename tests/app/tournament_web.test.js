// The tournaments with a phone's browser, by touch.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { SITE, Tab, launchBrowser, newPhone } from "./page.js";
import { QUICK, holdTournaments } from "./tournaments.js";

const browser = await launchBrowser();
after(() => browser.close());

holdTournaments(test, {
  serverOptions: ["--site", SITE],
  async openPhone(t, link) {
    const context = await newPhone(browser, {}, QUICK);
    const tab = await Tab.open(context, link);
    t.after(async () => {
      await context.close();
      assert.deepEqual(tab.errors, []);
    });
    return tab;
  },
});
