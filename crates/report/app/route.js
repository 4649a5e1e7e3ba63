// Where the reader is, kept after the `#` so that every view and every move has a link.

const parameters = () => new URLSearchParams(location.hash.slice(1));

export function current() {
  return Object.fromEntries(parameters());
}

/** The values of a key that the address may repeat. @param {string} key */
export function every(key) {
  return [...new Set(parameters().getAll(key))];
}

/** A link within the game that is on show. @param {Record<string, string | number | string[] | undefined>} place */
export function link(place) {
  const parts = Object.entries({ game: current().game, ...place }).flatMap(([key, values]) => [values].flat().map((value) => [key, value]));
  return `#${new URLSearchParams(parts.filter(([, value]) => value !== undefined))}`;
}

/** Changes the address without a new page in the history. @param {object} changes */
export function amend(changes) {
  history.replaceState(history.state, "", link({ ...current(), ...changes }));
}

/** Identifies this page of the history, and is the same when Back or Forward returns to it. */
export function visit() {
  if (!history.state) history.replaceState({ visit: Math.random() }, "");
  return history.state.visit;
}
