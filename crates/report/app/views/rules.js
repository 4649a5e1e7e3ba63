// The rules of a game that brings them.

import { card } from "joute/dom";
import { notice } from "joute/frame";
import { t } from "joute/words";

/** @param {import("joute/main").Context} context */
export async function rulesView({ viewer }) {
  return viewer.rules ? card("", viewer.rules()) : notice(t("noRules"));
}
