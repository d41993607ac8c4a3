// What every page needs. Text from the room only ever goes into a page as text.

export const $ = (id) => document.getElementById(id);
export const pause = (ms) => new Promise((done) => setTimeout(done, ms));
export const figure = (number) => number.toLocaleString("en");
export const plural = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

// `element("p.quiet", "text")` or `element("a", { href }, "text")`. A child that is falsy is left out.
export function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes.filter(Boolean));
  if (children[0]?.constructor === Object) Object.assign(made, children.shift());
  made.append(...children.flat().filter(Boolean));
  return made;
}

export function setText(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text; // or a screen reader says it again
}

const drawn = new WeakMap();

// Draws again only when `data` has changed, so that nothing moves under a finger. True if it drew.
export function redraw(holder, data, draw) {
  const key = JSON.stringify(data);
  if (drawn.get(holder) === key) return false;
  drawn.set(holder, key);
  holder.replaceChildren(...[draw(data)].flat().filter(Boolean));
  return true;
}

let ticking;

export function countDown(seconds) {
  const end = performance.now() + seconds * 1000;
  const tick = () => {
    const left = Math.max(Math.ceil((end - performance.now()) / 1000), 0);
    setText("timer", left ? `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}` : "Time");
    $("timer").classList.toggle("late", left <= 10);
  };
  clearInterval(ticking);
  $("timer").hidden = seconds === null;
  if (seconds === null) return;
  tick();
  ticking = setInterval(tick, 250);
}

// A GET, or with a body a POST. A refusal is thrown, with the server's own words and its status.
export async function call(path, body, stop = new AbortController()) {
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  const timer = setTimeout(() => stop.abort(), 35000);
  try {
    const response = await fetch(path, { ...post, signal: stop.signal });
    if (response.ok) return await response.json();
    const isOver = response.status === 404;
    const text = isOver ? "This class is over. Scan the code on the slide." : await response.text();
    throw Object.assign(new Error(text), { status: response.status });
  } finally {
    clearTimeout(timer);
  }
}

export const reasonFor = (error) =>
  error.status ? error.message : "The class cannot be reached. Try again.";

// Gives `show` each new state at `path`, for ever. After sleep or a lost network it catches up.
export async function follow(path, show, { joins = true } = {}) {
  let stop, state;
  let isLost = false;
  const wake = () => !document.hidden && stop.abort();
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  for (;;) {
    stop = new AbortController();
    try {
      if (joins) await call("join", {});
      joins = false; // never twice: a browser without cookies would fill the room
      state = await call(`${path}?after=${isLost ? "" : (state?.version ?? "")}`, undefined, stop);
      isLost = false;
      $("offline").hidden = true;
    } catch (error) {
      if (stop.signal.aborted) continue;
      isLost = true;
      setText("offline", error.status ? error.message : "Out of touch with the class. Trying again…");
      $("offline").hidden = Boolean(state?.ended);
      await pause(error.status === 404 || state?.ended ? 10000 : 1000 + Math.random() * 1000);
      continue;
    }
    await show(state);
  }
}
