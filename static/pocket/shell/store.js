// The database file and the cookies, in IndexedDB. A save is one transaction of the pieces that changed.
export const PIECE = 16384;

export class Overtaken extends Error {}

const finished = (transaction) =>
  new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new Overtaken());
  });

const same = (a, b) => a.length === b?.length && a.every((byte, at) => byte === b[at]);

export class Store {
  cookies = "{}";
  #pieces = [];
  #size = 0;
  #revision = 0;
  #name;
  #connection;

  constructor(name) {
    this.#name = name;
  }

  // As it was last saved.
  get file() {
    const file = new Uint8Array(this.#size);
    this.#pieces.forEach((piece, index) => file.set(piece, index * PIECE));
    return file;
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
    if (head.result) ({ cookies: this.cookies, revision: this.#revision, size: this.#size } = head.result);
    this.#pieces = pieces.result;
    return this;
  }

  // `written` holds pairs of an index and a piece, for those that may have changed.
  async save({ written, size }, cookies) {
    const count = Math.ceil(size / PIECE);
    const changed = written.filter(([index, piece]) => !same(piece, this.#pieces[index]));
    if (!changed.length && size === this.#size && cookies === this.cookies) return;
    const write = async () => {
      const data = await this.#open("readwrite");
      // A tab that was frozen while another took over must not write what it remembers.
      data.get("head").onsuccess = ({ target }) =>
        (target.result?.revision ?? 0) === this.#revision || data.transaction.abort();
      try {
        for (const [index, piece] of changed) data.put(piece, index);
        if (size < this.#size) data.delete(IDBKeyRange.bound(count, Infinity));
        data.put({ size, cookies, revision: this.#revision + 1 }, "head");
      } catch (error) {
        data.transaction.abort();
        throw error;
      }
      await finished(data.transaction);
    };
    // iPhones drop the connection of a page in the background, so a failure earns one try on a new one.
    await write().catch(() => {
      this.#connection.then((old) => old.close()).catch(() => {});
      this.#connection = undefined;
      return write();
    });
    for (const [index, piece] of changed) this.#pieces[index] = piece;
    this.#pieces.length = count;
    this.#size = size;
    this.cookies = cookies;
    this.#revision++;
  }
}
