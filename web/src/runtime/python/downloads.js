// Downloads made by the worker, with their progress.

/** @typedef {{path: string, size: number}} Download */

const SITE = new URL("../", import.meta.url);
const REPORT_EVERY_MS = 100;

/** @param {string} path from the site's root */
export const address = (path) => new URL(path, SITE).href;

/** A set of files that the user waits for as one. */
export class Downloads {
  #received = 0;
  #reported = 0;
  #wanted = new AbortController();

  /** @param {Download[]} files @param {(fraction: number) => void} onProgress */
  constructor(files, onProgress) {
    this.total = files.reduce((sum, file) => sum + file.size, 0);
    this.onProgress = onProgress;
  }

  /**
   * The response, as soon as it starts, and a promise that all of it has come. The browser's own response is
   * kept, since only that lets it reuse compiled WebAssembly on the next visit.
   * @param {Download} file
   */
  async open(file) {
    const name = file.path.split("/").pop();
    /** @param {string} why */
    const failure = (why) => new Error(`${name} could not be downloaded (${why})`);
    const url = address(file.path);
    // A worker that started before the service worker did is not served by it, so it looks for itself.
    const response = await fetch(url, { signal: this.#wanted.signal })
      .catch(() => caches.match(url))
      .catch(() => undefined);
    if (!response) throw failure("no connection");
    if (!response.ok) throw failure(`the server answered ${response.status}`);
    const complete = this.#count(response.clone())
      .catch(() => -1)
      .then((size) => {
        if (size !== file.size) throw failure("it came cut short or changed");
      });
    return { response, complete };
  }

  /** @param {Download} file */
  async blob(file) {
    const { response, complete } = await this.open(file);
    await complete;
    return response.blob();
  }

  /** Ends the downloads that are still under way, and their reports. */
  stop() {
    this.#wanted.abort();
    this.onProgress = () => {};
  }

  /** @param {Response} response */
  async #count(response) {
    const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      this.#received += part.value.length;
      if (this.#received === this.total || performance.now() - this.#reported > REPORT_EVERY_MS) {
        this.#reported = performance.now();
        this.onProgress(Math.min(1, this.#received / this.total));
      }
    }
    return size;
  }
}
