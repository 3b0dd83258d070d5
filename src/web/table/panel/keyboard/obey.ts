import { KEYS, spell } from './keys.ts';

const find = (selector: string): HTMLElement[] =>
  [...document.querySelectorAll<HTMLElement>(selector)].filter((each) => !each.matches(':disabled, [inert] *'));

const isShown = (element: HTMLElement): boolean => element.getClientRects().length > 0;

function goTo(selector: string): boolean {
  const target = find(selector).find(isShown);
  target?.focus();
  return target !== undefined;
}

function goToMap(): boolean {
  if (goTo('[data-map]')) return true;
  find('[data-view="map"]')[0]?.click();
  requestAnimationFrame(() => goTo('[data-map]'));
  return true;
}

/** The shortcuts that move the focus. All others press a button. */
const JUMPS: Readonly<Record<string, () => boolean>> = {
  [KEYS.table.decision]: () => goTo('[data-mine] h2'),
  [KEYS.table.map]: goToMap,
  [KEYS.moves.train]: () => goTo('[data-move^="buy-train"], [data-train-offer]'),
};

const MOVES: readonly string[] = Object.values(KEYS.moves);

/** Whether the key already means something where the focus is. */
function isTaken({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector('dialog[open]')) return true;
  if (!(target instanceof HTMLElement) || key === 'Escape') return false;
  const scrollsSideways = target.scrollWidth > target.clientWidth && getComputedStyle(target).overflowX === 'auto';
  if (key.startsWith('Arrow')) return scrollsSideways || target.matches('input, textarea, select');
  return target.matches('textarea, select, input:not([type=checkbox], [type=radio], [type=range])');
}

/** Does what a key press is a shortcut for, and says whether it was one. A key held down makes only one move. */
export function obey(event: KeyboardEvent): boolean {
  const keys = spell(event);
  if (event.defaultPrevented || isTaken(event) || (event.repeat && MOVES.includes(keys))) return false;
  const jump = JUMPS[keys];
  if (jump) return jump();
  const buttons = find(`[data-keys="${CSS.escape(keys)}"]`);
  const button = buttons.find(isShown) ?? buttons[0];
  button?.click();
  return button !== undefined;
}
