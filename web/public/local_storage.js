// Moves what the first release kept in localStorage into the database.
import { CARRIED, TEXTS, finished } from "./database.js";

const PREFIX = "parlour/";

/** @returns {Map<string, string>} */
export function readLocalStorage() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return new Map(keys.map((key) => [key.slice(PREFIX.length), localStorage.getItem(key) ?? ""]));
  } catch {
    return new Map(); // it is switched off
  }
}

/** @type {(text: string) => number} */
const checksum = (text) => [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 0);

/**
 * A tab of the old release may have gone on writing, and what we have stored since must stay too.
 * @param {string} name
 * @param {string} text
 * @returns {string | null} where it goes
 */
function placeOfRival(name, text) {
  const mark = (checksum(text) >>> 0).toString(16);
  if (name.startsWith("games/")) return name.replace(/(\.parlour)?$/, `-${mark}.parlour`);
  if (name === "analysis") return `games/analysis-${mark}.parlour`;
  return name.endsWith(".spare") ? null : name; // the profile is merged with its spare
}

/**
 * A browser that is killed forgets that the old texts were removed: hence the checksums.
 * @param {IDBDatabase} database
 * @returns {Promise<boolean>} false if they had to stay where they are
 */
export async function carryOver(database) {
  const old = readLocalStorage();
  if (old.size === 0) return true;
  try {
    const transaction = database.transaction([TEXTS, CARRIED], "readwrite", { durability: "strict" });
    const texts = transaction.objectStore(TEXTS);
    const carried = transaction.objectStore(CARRIED);
    for (const [name, text] of old) {
      const present = texts.get(name);
      const last = carried.get(name);
      last.onsuccess = () => {
        if (last.result === checksum(text)) return;
        const hasRival = ![undefined, text].includes(present.result) && checksum(present.result) !== last.result;
        const place = hasRival ? placeOfRival(name, text) : name;
        if (place) texts.put(text, place);
        carried.put(checksum(text), name);
      };
    }
    await finished(transaction);
  } catch {
    return false;
  }
  for (const [name, text] of old) {
    if (localStorage.getItem(PREFIX + name) === text) localStorage.removeItem(PREFIX + name);
  }
  return true;
}
