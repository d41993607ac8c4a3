// What one part of the workbench tells the others.
//
//   listed    the list of files has changed        typed    a text has changed in the editor
//   replaced  a text has changed on disk (path)    saving   how the saving stands ({state, text})
//   changed   the files on disk are different      read     story.yaml and the findings have been read again
//   opened    another file is in the editor        moved    the cursor has moved
//   played    the preview's game has changed       go       show this place ({file, line})
//   tested    the tests have run (how many failed)

const listeners = new EventTarget();

/** @param {string} name @param {(detail: any) => unknown} listener */
export function on(name, listener) {
  listeners.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail));
}

/** @param {string} name */
export function tell(name, detail = null) {
  listeners.dispatchEvent(new CustomEvent(name, { detail }));
}
