// Uses a Tab of page.js as a screen reader would: by roles and names alone.
import assert from "node:assert/strict";

export const activate = (tab, role, name) =>
  tab.page.getByRole(role, { name, exact: true }).first().dispatchEvent("click");

export async function announced(tab, words) {
  const line = tab.page.getByRole("log").locator("p", { hasText: words }).last();
  return line.textContent();
}

export async function assertAccessible(tab, axe) {
  await tab.expect("p.settled");
  if (!(await tab.page.evaluate("'axe' in window"))) await tab.page.evaluate(axe.source);
  const { violations } = await tab.page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
  assert.deepEqual(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
}

// Plays on a board until the game is over, and returns how many moves that took.
export async function playByMirror(tab, most = Infinity) {
  const squares = tab.page.getByRole("grid").locator("button");
  let played = 0;
  while (played < most) {
    const { over, node, frames } = await tab.expect("p.over || Object.keys(p.moves ?? {}).length");
    if (over) break;
    const targets = squares.filter({ hasText: "You can play here." });
    const next = (await targets.count()) ? targets : squares.filter({ hasText: "It can move." });
    await next.first().dispatchEvent("click");
    const after = await tab.expect(`p.frames > ${frames}`);
    played += after.node > node;
  }
  return played;
}
