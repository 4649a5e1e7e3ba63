// The documents that the views read: packed in the page itself, or fetched from `joute serve`.

/** @type {{kind: "file" | "replay" | "feedback" | "served", title: string, game?: string, summaries?: object[]}} */
export const setup = JSON.parse(document.getElementById("setup").textContent);
export const isServed = setup.kind === "served";

/** The packed documents follow the application in the file. */
export const wholePage = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve();
});

export class Documents {
  /** @param {string} game */
  constructor(game) {
    this.game = game;
  }

  /** Wait for `wholePage` first. @param {string} name */
  has(name) {
    return isServed || this.#packed(name) !== null;
  }

  /** How many the page carries. @param {string} folder */
  count(folder) {
    return document.querySelectorAll(`script[id^="${this.game}/${folder}/"]`).length;
  }

  /** @param {string} name @returns {Promise<Response | null>} */
  async open(name) {
    if (isServed) {
      const response = await fetch(`data/${name}`);
      if (response.status === 404) return null;
      if (!response.ok) throw new Error((await response.json()).error);
      return response;
    }
    await wholePage;
    const base64 = this.#packed(name)?.textContent;
    if (!base64) return null;
    const text = atob(base64);
    const gzip = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    return new Response(new Blob([gzip]).stream().pipeThrough(new DecompressionStream("gzip")));
  }

  /** @param {string} name @returns {Promise<any>} */
  async json(name) {
    return (await this.open(name))?.json();
  }

  #packed(name) {
    return document.getElementById(`${this.game}/${name}`);
  }
}
