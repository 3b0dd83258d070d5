import { preference, usePreference } from './preference.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

const theme = preference('theme', THEMES);

/** Puts the chosen theme on the page, now and whenever it changes. Call it once, before the first paint. */
export function applyTheme(): void {
  theme.subscribe((chosen) => (document.documentElement.dataset.theme = chosen));
}

export const useTheme = () => usePreference(theme);

/** The colour of a player's seat, or of the nth line of a chart. */
export const seriesColor = (index: number): string => `var(--series-${(index % 8) + 1})`;
