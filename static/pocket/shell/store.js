// The database file and the cookies, in IndexedDB. A save is one transaction of the pieces that changed.
const PIECE = 16384;

export class Overtaken extends Error {}

const finished = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Overtaken());
  });

function same(a, b) {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

export class Store {
  file = new Uint8Array();
  cookies = "{}";
  #revision = 0;
  #name;
  #connection;

  constructor(name) {
    this.#name = name;
  }

  async #open(mode) {
    this.#connection ??= new Promise((resolve, reject) => {
      const opening = indexedDB.open(this.#name);
      opening.onupgradeneeded = () => opening.result.createObjectStore("data");
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    });
    return (await this.#connection).transaction("data", mode, { durability: "strict" }).objectStore("data");
  }

  async load() {
    const data = await this.#open("readonly");
    const [head, pieces] = [data.get("head"), data.getAll(IDBKeyRange.bound(0, Infinity))];
    await finished(data.transaction);
    if (!head.result) return this;
    ({ cookies: this.cookies, revision: this.#revision } = head.result);
    this.file = new Uint8Array(head.result.size);
    pieces.result.forEach((piece, index) => this.file.set(piece, index * PIECE));
    return this;
  }

  async save(file, cookies) {
    const count = Math.ceil(file.length / PIECE);
    const piece = (of, index) => of.subarray(index * PIECE, (index + 1) * PIECE);
    const changed = [...Array(count).keys()].filter(
      (index) => !same(piece(file, index), piece(this.file, index)),
    );
    if (!changed.length && file.length === this.file.length && cookies === this.cookies) return;
    const write = async () => {
      const data = await this.#open("readwrite");
      // A tab that was frozen while another took over must not write what it remembers.
      data.get("head").onsuccess = ({ target }) =>
        (target.result?.revision ?? 0) === this.#revision || data.transaction.abort();
      try {
        for (const index of changed) data.put(piece(file, index).slice(), index);
        if (file.length < this.file.length) data.delete(IDBKeyRange.bound(count, Infinity));
        data.put({ size: file.length, cookies, revision: this.#revision + 1 }, "head");
      } catch (error) {
        data.transaction.abort();
        throw error;
      }
      await finished(data.transaction);
    };
    // iPhones drop the connection of a page in the background, so a failure earns one try on a new one.
    await write().catch(() => {
      this.#connection.then(
        (old) => old.close(),
        () => {},
      );
      this.#connection = undefined;
      return write();
    });
    this.file = file;
    this.cookies = cookies;
    this.#revision++;
  }
}
