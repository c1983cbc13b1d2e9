// A file in Python's memory that notes where it is written, so that a save costs the same however large it is.
import { PIECE } from "./store.js";

export class WatchedFile {
  #written = new Set();
  #FS;
  #path;

  constructor(FS, path, bytes) {
    [this.#FS, this.#path] = [FS, path];
    FS.writeFile(path, bytes);
    const { node } = FS.lookupPath(path);
    const plain = node.stream_ops;
    const write = (stream, buffer, offset, length, position, ...rest) => {
      for (let index = Math.floor(position / PIECE); index * PIECE < position + length; index++) {
        this.#written.add(index);
      }
      return plain.write(stream, buffer, offset, length, position, ...rest);
    };
    node.stream_ops = { ...plain, write };
  }

  async saveTo(store, cookies) {
    const FS = this.#FS;
    const { size } = FS.stat(this.#path);
    const stream = FS.open(this.#path, "r");
    // The last piece changes without a write when the file is cut short.
    const indexes = [...this.#written.add(Math.floor(size / PIECE))].filter((index) => index * PIECE < size);
    const written = indexes.map((index) => {
      const piece = new Uint8Array(Math.min(PIECE, size - index * PIECE));
      FS.read(stream, piece, 0, piece.length, index * PIECE);
      return [index, piece];
    });
    FS.close(stream);
    await store.save({ written, size }, cookies);
    this.#written.clear();
  }
}
