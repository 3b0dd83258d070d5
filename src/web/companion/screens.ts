import { useSearchParams } from 'react-router';

/** The query parameter that puts another screen in place of the table, so that a television can open it by a link. */
export const SCREEN = 'screen';

/** The address of a screen or, with none, of the table. */
export function useScreenLink(): (screen?: 'display' | 'put-away') => string {
  const others = [...useSearchParams()[0]].filter(([name]) => name !== SCREEN);
  return (screen) => `?${new URLSearchParams(screen ? [...others, [SCREEN, screen]] : others).toString()}`;
}
