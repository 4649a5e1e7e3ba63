// Where the reader is, kept after the `#` so that every view and every move has a link.

export function current() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** A link within the game that is on show. @param {Record<string, string | number | undefined>} place */
export function link(place) {
  const parts = Object.entries({ game: current().game, ...place });
  return `#${new URLSearchParams(parts.filter(([, value]) => value !== undefined))}`;
}

/** Changes the address without a new page in the history. @param {object} changes */
export function amend(changes) {
  history.replaceState(null, "", link({ ...current(), ...changes }));
}
