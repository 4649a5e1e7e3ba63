// The server's routes for entrants and the organiser, with the token from the page's address.

import { current } from "joute/route";
import { language, t } from "joute/words";

export class Refusal extends Error {}

/** @param {string} path @param {RequestInit} [options] */
export async function request(path, options) {
  const token = encodeURIComponent(current().token ?? "");
  const response = await fetch(`api/${path}`, { ...options, headers: { Authorization: `Bearer ${token}` } });
  if (response.ok) return response;
  const { code, error } = await response.json();
  const translation = language() !== "en" && t(`refusal.${code}`, error);
  throw new Refusal(translation || error[0].toUpperCase() + error.slice(1) + ".");
}

/** @param {string} path */
export async function get(path) {
  return (await request(path)).json();
}

/** @param {string} path @param {BodyInit} [body] */
export async function post(path, body) {
  return (await request(path, { method: "POST", body })).json();
}
