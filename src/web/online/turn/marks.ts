import { useEffect, useRef } from 'react';
import { preference } from '../../../ui/preference.ts';
import { chime, prepareChime } from './chime.ts';
import turnIcon from './turn.svg?no-inline';

export const soundPreference = preference('sound', [true, false]);

/** Keeps some words before the tab's title, whichever screen sets that, and changes the tab's icon. */
export function useTabMark(mark: string | undefined): void {
  useEffect(() => {
    if (!mark) return;
    const prefix = `${mark} · `;
    const keep = () => {
      if (!document.title.startsWith(prefix)) document.title = prefix + document.title;
    };
    const observer = new MutationObserver(keep);
    observer.observe(document.head, { childList: true, subtree: true, characterData: true });
    keep();

    const icons = [...document.querySelectorAll<HTMLLinkElement>('link[rel="icon"]')];
    const plain = new Map(icons.map((icon) => [icon, icon.href]));
    for (const icon of icons) icon.href = turnIcon;

    return () => {
      observer.disconnect();
      if (document.title.startsWith(prefix)) document.title = document.title.slice(prefix.length);
      for (const [icon, href] of plain) icon.href = href;
    };
  }, [mark]);
}

/** Rings when more is waiting than before. What was waiting when the count was first known is no news. */
export function useChime(waiting: number | undefined): void {
  const before = useRef(waiting);
  useEffect(prepareChime, []);
  useEffect(() => {
    if (waiting !== undefined && waiting > (before.current ?? Infinity) && soundPreference.get()) chime();
    before.current = waiting;
  }, [waiting]);
}
