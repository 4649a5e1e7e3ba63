// The documents that the views read: packed in the page itself, or fetched from a static host or from `joute serve`.

import { t } from "joute/words";

/** @type {{kind: "file" | "replay" | "feedback" | "site" | "served", title: string, game?: string, summaries?: object[]}} */
export const setup = JSON.parse(document.getElementById("setup").textContent);
export const isServed = setup.kind === "served";
/** Whether the page fetches its documents, and so has every replay. */
export const isOnDemand = isServed || setup.kind === "site";
const GZIP_SIGNATURE = [0x1f, 0x8b];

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
    return isOnDemand || this.#packed(name) !== null;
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
    if (setup.kind === "site") return this.#fetchStatic(name);
    await wholePage;
    const base64 = this.#packed(name)?.textContent;
    if (!base64) return null;
    const text = atob(base64);
    return unpacked(new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)));
  }

  /** @param {string} name @returns {Promise<any>} */
  async json(name) {
    return (await this.open(name))?.json();
  }

  async #fetchStatic(name) {
    if (location.protocol === "file:") throw new Error(t("needsHost"));
    const response = await fetch(`joute-data/${encodeURIComponent(this.game)}/${name}.gz`, { cache: "no-cache" });
    if (response.status === 404) return null;
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return unpacked(new Uint8Array(await response.arrayBuffer()));
  }

  #packed(name) {
    return document.getElementById(`${this.game}/${name}`);
  }
}

/** The browser has unpacked it already if the host called it gzip. @param {Uint8Array} bytes */
function unpacked(bytes) {
  const isGzip = GZIP_SIGNATURE.every((byte, index) => bytes[index] === byte);
  return new Response(isGzip ? new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")) : bytes);
}
