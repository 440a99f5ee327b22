// Stored texts, in localStorage: it is written at once, so closing the tab
// loses nothing. Browsers can switch it off, and then it throws.
const PREFIX = "parlour/";

/**
 * @template T
 * @param {() => T} action
 * @param {T} otherwise
 * @returns {T}
 */
function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** @type {(name: string) => string | null} */
export const read = (name) => attempt(() => localStorage.getItem(PREFIX + name), null);

/** @type {(name: string, text: string) => boolean} */
export const write = (name, text) =>
  attempt(() => {
    localStorage.setItem(PREFIX + name, text);
    return true;
  }, false);

/** @type {(name: string) => void} */
export const remove = (name) => attempt(() => localStorage.removeItem(PREFIX + name), undefined);

/** @param {string} name */
export function setAside(name) {
  if (write(`${name}.damaged`, read(name) ?? "")) remove(name);
}

/**
 * @param {string} folder
 * @returns {string}
 */
export function list(folder) {
  const start = `${PREFIX}${folder}/`;
  return attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(start))
    .map((key) => `${key.slice(start.length)}\n`)
    .join("");
}
