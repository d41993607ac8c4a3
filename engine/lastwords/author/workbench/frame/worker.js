// Takes the place of the page's worker in the preview: each call goes to the workbench's own engine.

const ADDRESS = new URL("../../play/", import.meta.url);

let queue = Promise.resolve(); // calls are answered in order

onmessage = ({ data: { id, name, fields } }) => {
  if (name) queue = queue.then(async () => postMessage({ id, json: await answerTo(name, fields ?? {}) }));
};

/** While the workbench is stopped, a move waits for it. */
async function answerTo(name, fields) {
  for (;;) {
    try {
      const { result, refusal } = await post("answer", { name, fields: JSON.stringify(fields) });
      return result ?? JSON.stringify({ refusal });
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }
}

async function post(name, fields) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" } };
  return (await fetch(new URL(name, ADDRESS), { ...request, body: JSON.stringify(fields) })).json();
}
