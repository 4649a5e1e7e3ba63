// The organiser's orders, the latest first.

import { card, h } from "joute/dom";
import { fold, moment } from "joute/portal/parts";
import { t } from "joute/words";

const FIRST_SHOWN = 8;

/** @param {object[]} log */
export function logCard(log) {
  const list = (orders) => h("ul.orders", {}, orders.map(item));
  const earlier = log.slice(FIRST_SHOWN);
  return log.length > 0 && h("div.contents", { id: "log" },
    card(t("orders"), list(log.slice(0, FIRST_SHOWN)), earlier.length > 0 && fold("earlier-orders", t("earlierOrders"), () => list(earlier))));
}

/** @param {{order: string, time: string, name: string | null, deadline?: string | null}} order */
function item(order) {
  const told = t(`order.${order.order}`, { ...order, deadline: order.deadline && moment(order.deadline) });
  return h("li", {},
    h("time.muted", { datetime: order.time }, moment(order.time)),
    h("span", {}, order.name && [h("strong", {}, h("bdi", {}, order.name)), " · "], told));
}
