// These run in the page.
/* global document, MouseEvent, MutationObserver, requestAnimationFrame, window */

/** Notes when the table is first painted, how long each press takes to reach the screen, and every long task. */
export function watch() {
  const seen = (globalThis.seen = { presses: [], tasks: [] });
  const observe = (type, list) =>
    new PerformanceObserver((found) => list.push(...found.getEntries())).observe({ type, durationThreshold: 16 });
  observe('event', seen.presses);
  observe('longtask', seen.tasks);
  seen.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  seen.opened = new Promise((done) => {
    const observer = new MutationObserver(() => {
      // A map that is too far off to read has no labels to wait for.
      if (!document.querySelector('[data-entry] :is([data-labelled], [data-legible="false"])')) return;
      observer.disconnect();
      done(seen.painted());
    });
    observer.observe(document, { childList: true, subtree: true, attributeFilter: ['data-legible'] });
  });
}

/** The slowest press since it was last asked. The browser reports none under 16 ms, and rounds to 8. */
export async function slowestPress() {
  const { presses, painted } = globalThis.seen;
  // Long enough for the report to arrive, and for the view to finish gliding.
  await new Promise((done) => setTimeout(done, 500));
  await painted();
  return Math.max(16, ...presses.splice(0).flatMap(({ interactionId, duration }) => (interactionId ? duration : [])));
}

/** The longest task since it was last asked. The browser reports none under 50 ms. */
export async function longestTask() {
  const { tasks, painted } = globalThis.seen;
  await painted();
  return Math.max(0, ...tasks.splice(0).map(({ duration }) => duration));
}

/** Drags the map round a circle, a step each frame, and returns the frames a second. */
export async function drag(frames) {
  const map = document.querySelector('[data-map]');
  const { left, top, width, height } = map.getBoundingClientRect();
  const send = (type, angle) =>
    map.dispatchEvent(
      new MouseEvent(type, {
        bubbles: true,
        view: window,
        buttons: 1,
        clientX: left + width / 2 + 400 * Math.cos(angle),
        clientY: top + height / 2 + 150 * Math.sin(angle),
      }),
    );
  const frame = () => new Promise(requestAnimationFrame);
  send('mousedown', 0);
  const began = await frame();
  let now = began;
  for (let step = 1; step <= frames; step++) {
    send('mousemove', step / 20);
    now = await frame();
  }
  send('mouseup', frames / 20);
  return (1000 * frames) / (now - began);
}
