/** Every shortcut of the table, under its heading on the sheet, spelt as `aria-keyshortcuts` spells it. */
export const KEYS = {
  moves: { pass: 'P', run: 'R', byHand: 'E', payout: 'O', half: 'F', withhold: 'W', train: 'T', cancel: 'Escape' },
  help: { hint: 'H', closed: 'N', sheet: '?' },
  table: { decision: 'D', map: 'M', orders: 'A', menu: 'G', undo: 'Control+Z', redo: 'Control+Shift+Z' },
  time: {
    back: 'ArrowLeft',
    forward: 'ArrowRight',
    turnBack: 'Shift+ArrowLeft',
    turnForward: 'Shift+ArrowRight',
    roundBack: ',',
    roundForward: '.',
    start: 'Shift+Home',
    present: 'Shift+End',
    sandbox: 'S',
  },
} as const;

const ALL = { ...KEYS.moves, ...KEYS.help, ...KEYS.table, ...KEYS.time };

export type ShortcutId = keyof typeof ALL;

const marked = (keys: string) => ({ 'aria-keyshortcuts': keys, 'data-keys': keys });

/** Spread on a button, which the shortcut then presses. */
export const shortcut = (id: ShortcutId) => marked(ALL[id]);

/** The views go by the digits, from 1. */
export const viewShortcut = (index: number) => (index < 9 ? marked(String(index + 1)) : {});

/** A key press as `KEYS` spells it. Shift counts only with letters and named keys: layouts differ in the others. */
export function spell({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  const modifiers = [(ctrlKey || metaKey) && 'Control', altKey && 'Alt', shiftKey && /^[a-z]/i.test(key) && 'Shift'];
  return [...modifiers.filter(Boolean), key.length === 1 ? key.toUpperCase() : key].join('+');
}
