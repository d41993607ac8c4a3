// Small things kept in localStorage, which is written at once and so outlives a reload in mid-word.
// Where the browser refuses it, they last for the visit.

/** @type {Map<string, string>} */
const refused = new Map();

/** @param {string} name @returns {string | null} */
export function recall(name) {
  try {
    return refused.get(name) ?? localStorage.getItem(`lastwords ${name}`);
  } catch {
    return null;
  }
}

/** An empty text is forgotten. @param {string} name @param {string} text */
export function remember(name, text) {
  try {
    if (text) localStorage.setItem(`lastwords ${name}`, text);
    else localStorage.removeItem(`lastwords ${name}`);
    refused.delete(name);
  } catch {
    refused.set(name, text);
  }
}
