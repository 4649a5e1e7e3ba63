// The server's routes for entrants and the organiser, with the token from the page's address.

import { current } from "joute/route";
import { told } from "joute/words";

export class Refusal extends Error {
  /** @param {string} code @param {() => string} tell In whatever language the page has by then. */
  constructor(code, tell) {
    super(code);
    this.code = code;
    this.tell = tell;
  }
}

/** One of the server's messages, as a sentence. @param {Record<string, string>} translations */
export function sentence(translations) {
  const text = told(translations);
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

/** @param {string} path @param {RequestInit} [options] */
export async function request(path, options) {
  const token = encodeURIComponent(current().token ?? "");
  const response = await fetch(`api/${path}`, { ...options, headers: { Authorization: `Bearer ${token}` } });
  if (response.ok) return response;
  const { code, translations } = await response.json();
  throw new Refusal(code, () => sentence(translations));
}

/** @param {string} path */
export async function get(path) {
  return (await request(path)).json();
}

/** @param {string} path @param {BodyInit} [body] */
export async function post(path, body) {
  return (await request(path, { method: "POST", body })).json();
}

/** @param {string} path @param {object} fields */
export function postJson(path, fields) {
  return post(path, JSON.stringify(fields));
}
