// Opening books in the page, on a phone. Build it first: web/serve --build-only
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { until } from "../server/rig.js";
import { launchBrowser, newPhone, serve, Tab } from "./page.js";

const SMALL = fileURLToPath(new URL("../fuzz/seeds/books/small.dat", import.meta.url));
const AFTER_F5 = "parlour-game 1\ngame othello\nplay f5\nend\n";

test("a book comes only when it is wanted, and the user's own is kept and played from", async (t) => {
  const browser = await launchBrowser();
  const site = await serve();
  t.after(async () => {
    await browser.close();
    site.close();
  });
  const phone = await newPhone(browser, { serviceWorkers: "block" }, ["reduce-motion = on", "quality = low"]);
  const books = [];
  phone.on("request", (request) => request.url().includes(".book") && books.push(request.url()));
  let tab = await Tab.open(phone, site.url);

  // The page's own modules, with a job as the app would write it.
  const answer = (level) => tab.page.evaluate(async (job) => {
    if (!window.think) {
      const [{ Thinker }, { DataFiles }, { Bookshelf }] = await Promise.all(
        ["thinker", "data_files", "bookshelf"].map((name) => import(`./${name}.js`)));
      const files = new DataFiles();
      const shelf = new Bookshelf(files, () => {});
      await shelf.open();
      let take;
      const thinker = new Thinker(({ data }) => data && take(data), files, shelf);
      window.think = (text) => new Promise((resolve) => {
        take = resolve;
        thinker.start(text);
      });
    }
    return (await window.think(job)).split(" ");
  }, `${level} 1 play 0\n${AFTER_F5}`);

  assert.ok(Number((await answer(10))[1]) > 0);
  assert.deepEqual(books, []);
  await until(() => books.length === 1);
  await until(async () => (await answer(10))[1] === "0");

  await tab.choose("analysis");
  await tab.press("think");
  await tab.press("tab.book");
  await tab.press("book.d3");
  await tab.expect("p.analysis.book.length === 3 && p.analysis.book[0][2] > 10");
  await tab.page.setInputFiles("#picker", SMALL);
  const isSmall = 'p.analysis?.book[0]?.join() === "c5,+2.0,2"';
  await tab.expect(isSmall);
  await until(() => tab.page.evaluate(async () => {
    const shelf = new (await import("./bookshelf.js")).Bookshelf(null, () => {});
    await shelf.open();
    return shelf.editions.size === 1;
  }));
  assert.deepEqual(tab.errors, []);
  await tab.page.close();

  tab = await Tab.open(phone, site.url);
  assert.deepEqual((await answer(10)).slice(0, 2), ["d6", "0"]);
  await tab.choose("analysis");
  await tab.press("tab.book");
  await tab.expect(isSmall);
  await tab.press("book.remove");
  await tab.expect("p.analysis.book[0]?.[2] > 10");
  assert.deepEqual(tab.errors, []);
});
