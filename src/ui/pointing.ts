import { useStore } from '@nanostores/react';
import { atom, computed } from 'nanostores';
import { useEffect, type RefObject } from 'react';
import type { CompanyId, CorporationId, HexId } from '../engine/index.ts';
import { usePicked } from './picked.ts';

/** The parts of the table that a lesson can point at. */
export type Part =
  'decision' | 'map' | 'market' | 'holdings' | 'players' | 'lots' | 'trains' | 'tiles' | 'log' | 'order';

export type Thing =
  | { readonly corporation: CorporationId }
  | { readonly company: CompanyId }
  | { readonly hex: HexId }
  | { readonly part: Part };

/** Something that lights up wherever it appears. A control goes by its CSS selector. */
export type Subject = Thing | { readonly control: string };

const keyOf = (thing: Thing): string => Object.entries(thing).flat().join(':');

/** Spread on an element that stands for some things: pointing at it lights them everywhere, and the other way round. */
export const about = (...things: readonly Thing[]) => ({ 'data-about': things.map(keyOf).join(' ') });

export const selectorOf = (subject: Subject): string =>
  'control' in subject ? subject.control : `[data-about~="${keyOf(subject)}"]`;

const pointedKeys = atom('');
const pointed = computed(pointedKeys, (keys): readonly Subject[] =>
  keys ? keys.split(' ').map((key) => Object.fromEntries([key.split(':')]) as Subject) : [],
);

/** A part of the table is too large a thing to light up under the mouse. */
function pointAt(target: EventTarget | null): void {
  const element = target instanceof Element ? target.closest('[data-about]:not([data-about^="part:"])') : null;
  pointedKeys.set(element?.getAttribute('data-about') ?? '');
}

/** What the mouse is on, the keyboard has reached or a finger last touched. */
export const usePointed = (): readonly Subject[] => useStore(pointed);

/** The corporation or company that is pointed at. While it is not `wanted`, pointing draws nothing again. */
export function usePointedId(kind: 'corporation' | 'company', wanted: boolean): string | undefined {
  const prefix = `${kind}:`;
  const idIn = (keys: string) =>
    keys
      .split(' ')
      .find((key) => key.startsWith(prefix))
      ?.slice(prefix.length);
  return usePicked(pointedKeys, (keys) => (wanted ? idIn(keys) : undefined));
}

/** Follows the mouse, the keyboard and the finger within an element. */
export function useFollowPointer(root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const ended = new AbortController();
    const on = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ) => root.current?.addEventListener(type, listener, { signal: ended.signal, capture: type === 'click' });
    // Dragging the map is not pointing at it, and nor is resting the mouse where a move or a glide brings something.
    on('pointermove', ({ target, buttons, pointerType }) => {
      if (pointerType === 'mouse' && buttons === 0) pointAt(target);
    });
    on('pointerleave', ({ pointerType }) => {
      if (pointerType === 'mouse') pointAt(null);
    });
    on('click', ({ target }) => pointAt(target));
    on('focusin', ({ target }) => {
      if (target instanceof Element && target.matches(':focus-visible'))
        pointAt(target.matches('button, summary') ? (target.querySelector('[data-about]') ?? target) : target);
    });
    return () => {
      ended.abort();
      pointAt(null);
    };
  }, [root]);
}

/** Keeps an attribute on all that a selector finds, outside React, so that pointing redraws no component. */
export function useMark(root: RefObject<HTMLElement | null>, attribute: `data-${string}`, selector: string): void {
  useEffect(() => {
    const within = root.current;
    if (!within || !selector) return;
    const mark = (wanted: string) => {
      for (const element of within.querySelectorAll(`[${attribute}], ${selector}`))
        element.toggleAttribute(attribute, element.matches(wanted));
    };
    mark(selector);
    const observer = new MutationObserver(() => mark(selector));
    observer.observe(within, { childList: true, subtree: true, attributeFilter: ['data-about', 'data-move'] });
    return () => {
      observer.disconnect();
      mark(':not(*)');
    };
  }, [root, attribute, selector]);
}
