// These run in the page.
/* global document, MouseEvent, MutationObserver, requestAnimationFrame, window */

/**
 * @typedef {object} Seen
 * @property {(PerformanceEntry & { interactionId?: number })[]} presses
 * @property {PerformanceEntry[]} tasks
 * @property {() => Promise<number>} painted
 * @property {Promise<number>} opened
 * @property {Promise<number>} labelled
 */
/** @typedef {typeof globalThis & { seen: Seen }} Watched */

/** Notes when the table and its map's labels are first painted, how long each press takes to reach the screen, and every long task. */
export function watch() {
  /** @param {string} type */
  function observe(type) {
    const entries = /** @type {PerformanceEntry[]} */ ([]);
    const wanted = { type, durationThreshold: 16 };
    new PerformanceObserver((found) => entries.push(...found.getEntries())).observe(wanted);
    return entries;
  }
  /** @type {Seen['painted']} */
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))));
  /** @type {(selector: string) => Promise<number>} */
  const shown = (selector) =>
    new Promise((done) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        done(painted());
      }).observe(document, { childList: true, subtree: true });
    });
  const [opened, labelled] = [shown('[data-entry]'), shown('[data-labelled]')];
  const [presses, tasks] = [observe('event'), observe('longtask')];
  Object.assign(globalThis, { seen: { presses, tasks, painted, opened, labelled } });
}

export const opened = () => /** @type {Watched} */ (globalThis).seen.opened;
export const labelled = () => /** @type {Watched} */ (globalThis).seen.labelled;

/** The slowest press since it was last asked. The browser reports none under 16 ms, and rounds to 8. */
export async function slowestPress() {
  const { presses, painted } = /** @type {Watched} */ (globalThis).seen;
  // Long enough for the report to arrive, and for the view to finish gliding.
  await new Promise((done) => setTimeout(done, 500));
  await painted();
  return Math.max(16, ...presses.splice(0).flatMap(({ interactionId, duration }) => (interactionId ? duration : [])));
}

/** The longest task since it was last asked. The browser reports none under 50 ms. */
export async function longestTask() {
  const { tasks, painted } = /** @type {Watched} */ (globalThis).seen;
  await painted();
  return Math.max(0, ...tasks.splice(0).map(({ duration }) => duration));
}

/** Drags the map round a circle, a step each frame, and returns the frames a second. @param {number} frames */
export async function drag(frames) {
  const map = /** @type {Element} */ (document.querySelector('[data-map]'));
  const { left, top, width, height } = map.getBoundingClientRect();
  /** @type {(type: string, angle: number) => boolean} */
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
