import styles from './press-guard.module.css';

// A press counts only for what the player had time to see. After a press on a control, and when something new comes
// on screen, a small invisible guard lies under the pointer for a moment. It takes the second half of a double click,
// and leaves the rest of the screen, and the keyboard, as quick as ever.

/** Longer than the pause within a double click, and no longer than it takes to react. */
const TIME_TO_SEE_MS = 250;

const CONTROL = 'button, a, summary, [role="button"]';

/** Spread on a control that is meant to be pressed again and again, such as Undo or a stepper. */
export const REPEATS = { 'data-repeats': '' } as const;

let guard: HTMLElement | undefined;
/** Where the mouse is or a finger last was, unless the keyboard has been used since. */
let pointer: PointerEvent | undefined;
/** The control that was pressed last, if it repeats. */
let repeating: Element | undefined;
let raisings = 0;

function raise({ clientX, clientY, pointerType }: PointerEvent, cover: HTMLElement): void {
  const raising = ++raisings;
  // Nothing outside a modal dialog can lie over it.
  const layer = document.activeElement?.closest('dialog[open]') ?? document.querySelector('dialog[open]');
  (layer ?? document.body).append(cover);
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  cover.dataset.pressGuard = pointerType;
  cover.hidden = false;
  const lower = () => {
    if (raising === raisings) cover.hidden = true;
  };
  // The time runs from the paint, however long a slow phone takes over it.
  requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(lower, TIME_TO_SEE_MS)));
}

/** Call it when new controls have come on screen, perhaps under the pointer. */
export function guardPointer(): void {
  if (!pointer || !guard) return;
  if (!repeating?.contains(document.elementFromPoint(pointer.clientX, pointer.clientY))) raise(pointer, guard);
}

/** Call it once, at the start. */
export function guardPresses(): void {
  guard = Object.assign(document.createElement('div'), { className: styles.guard, hidden: true });
  // The focus stays where it is, and a tap that began too early never becomes a click.
  for (const type of ['mousedown', 'touchend']) guard.addEventListener(type, (event) => event.preventDefault());
  const follow = (event: PointerEvent) => (pointer = event);
  addEventListener('pointermove', follow, true);
  addEventListener('pointerdown', follow, true);
  addEventListener('keydown', onKey, true);
  addEventListener('click', onClick, true);
}

const controlOf = ({ target }: Event) => (target instanceof Element ? target.closest(CONTROL) : null);

/** Enter that is held down presses a control once. */
function onKey(event: KeyboardEvent): void {
  pointer = undefined;
  if (event.repeat && event.key === 'Enter' && controlOf(event)?.matches('[data-repeats]') === false)
    event.preventDefault();
}

function onClick(event: MouseEvent): void {
  const control = controlOf(event);
  if (!control) return;
  repeating = control.matches('[data-repeats]') ? control : undefined;
  // Even a control that repeats may give its place to another.
  if (repeating) requestAnimationFrame(guardPointer);
  else guardPointer();
}
