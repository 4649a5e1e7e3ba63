// The reader's choices. Where the browser refuses storage, the tab's name keeps them, since it outlives a reload.

/** @param {string} name @returns {string | null} */
export function preference(name) {
  const inTab = new URLSearchParams(window.name).get(`joute.${name}`);
  try {
    return inTab ?? localStorage.getItem(`joute.${name}`);
  } catch {
    return inTab;
  }
}

/** @param {string} name @param {string} value */
export function prefer(name, value) {
  try {
    localStorage.setItem(`joute.${name}`, value);
  } catch {
    const inTab = new URLSearchParams(window.name);
    inTab.set(`joute.${name}`, value);
    window.name = inTab;
  }
}
