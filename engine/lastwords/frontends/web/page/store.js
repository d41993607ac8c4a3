// What the browser keeps for this story, in IndexedDB, which a page has even over plain HTTP.
//
// Each value has a stamp, and is replaced only by a tab that has read that stamp. Checking and writing are one
// transaction, so a tab that has fallen behind cannot write over another's moves.

import { storyKey } from "./site.js";

const TABLE = "kept";
const PATIENCE = 5000;

/** Another tab has written since this one read. */
export class Overtaken extends Error {}

export class Store {
  /** False while what is written would be lost with the tab. */
  isLasting = true;
  /** @type {Map<string, string | undefined>} */
  #stamps = new Map();
  /** @type {Map<string, unknown>} what the browser would not take */
  #unsaved = new Map();
  /** @type {Promise<IDBDatabase> | undefined} */
  #database;

  /** @param {(isLasting: boolean) => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** @param {string} name @returns {Promise<any>} */
  async read(name) {
    if (this.#unsaved.has(name)) return this.#unsaved.get(name);
    const kept = await this.#visit(name).catch(() => undefined);
    this.#stamps.set(name, kept?.stamp);
    return kept?.value;
  }

  /** @param {string} name */
  async isBehind(name) {
    if (this.#unsaved.has(name)) return false;
    return this.#visit(name).then(
      (kept) => kept?.stamp !== this.#stamps.get(name),
      () => false,
    );
  }

  /** @param {string} name @param {unknown} value @throws {Overtaken} */
  async write(name, value) {
    const stamp = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const seen = this.#stamps.get(name);
    let isOvertaken = false;
    try {
      await this.#visit(name, (kept) => {
        isOvertaken = kept !== undefined && kept.stamp !== seen;
        return isOvertaken ? undefined : { stamp, value };
      });
      this.#unsaved.delete(name);
      if (!isOvertaken) this.#stamps.set(name, stamp);
    } catch {
      this.#unsaved.set(name, value);
    }
    this.isLasting = this.#unsaved.size === 0;
    this.onChange(this.isLasting);
    if (isOvertaken) throw new Overtaken();
  }

  /**
   * Reads a value, and in the same transaction writes what `change` makes of it.
   * @typedef {{stamp: string, value: unknown}} Kept
   * @param {string} name
   * @param {(kept: Kept | undefined) => Kept | undefined} [change]
   * @returns {Promise<Kept | undefined>}
   */
  async #visit(name, change) {
    try {
      const transaction = (await this.#open()).transaction(TABLE, change ? "readwrite" : "readonly");
      const table = transaction.objectStore(TABLE);
      const key = [storyKey, name];
      const reading = table.get(key);
      reading.onsuccess = () => {
        const changed = change?.(reading.result);
        if (changed) table.put(changed, key);
      };
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(reading.result);
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (failure) {
      // A phone may close the connection of a tab that sleeps, so the next visit opens another.
      if (failure instanceof DOMException) this.#database = undefined;
      throw failure;
    }
  }

  #open() {
    return (this.#database ??= new Promise((resolve, reject) => {
      const opening = indexedDB.open("lastwords", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
      opening.onsuccess = () => {
        this.#database = Promise.resolve(opening.result); // even if patience has run out
        resolve(opening.result);
      };
      opening.onerror = () => reject(opening.error);
      setTimeout(reject, PATIENCE, new Error("IndexedDB does not answer."));
    }));
  }
}
