import { useEffect, useEffectEvent, useLayoutEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { mapOf, tilesLeft, type Game } from '../../../engine/index.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { REPEATS } from '../../../ui/press-guard.ts';
import { TilePicture } from '../art/TilePicture.tsx';
import { besideHex } from '../camera/camera.ts';
import { exitsOf, type Scene } from '../scene/scene.ts';
import css from './TilePicker.module.css';
import type { Laying } from './useLaying.ts';
import { usePlaceName } from '../places/usePlaceName.ts';
import type { Viewport } from '../camera/viewport.ts';

interface Props {
  readonly game: Game;
  readonly scene: Scene;
  readonly laying: Laying;
  readonly viewport: Viewport;
  readonly children: ReactNode;
}

/** In a view narrower than this, the picker is a sheet along the bottom. */
const NARROW = 560;

/** R turns, with Shift the other way. Enter lays the tile, unless some other control has the focus. */
function actOnKey({ key, target, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent, laying: Laying): boolean {
  const on = (selector: string) => target instanceof Element && target.matches(selector);
  if (ctrlKey || metaKey || altKey || on('input, textarea, select, dialog *')) return false;
  if (key === 'Escape') laying.cancel();
  else if (key.toLowerCase() === 'r') laying.turn(shiftKey ? -1 : 1);
  else if (key === 'Enter' && on('body, [data-map], [data-preview], [data-tile][aria-pressed=true]')) laying.confirm();
  else return false;
  return true;
}

/** A click on Turn leaves the focus where it is, so that Enter still lays the tile. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** The tiles that fit one hex. Give it the hex as its key. */
export function TilePicker({ game, scene, laying, viewport, children }: Props) {
  const t = useTranslations('board');
  const nameOf = usePlaceName();
  const map = mapOf(game);
  const { option, turning } = laying;
  const panel = useRef<HTMLElement>(null);
  const { x, y } = scene.centre;
  const exits = exitsOf(scene);

  useLayoutEffect(() => {
    const element = panel.current;
    const view = element?.parentElement;
    if (!element || !view) return;
    const spot = view.clientWidth < NARROW ? undefined : besideHex(viewport.locate({ x, y }), element, view);
    if (spot) Object.assign(element.style, { left: `${spot.x}px`, top: `${spot.y}px` });
    else {
      element.dataset.sheet = '';
      const [sheet, map] = [element.getBoundingClientRect(), view.getBoundingClientRect()];
      const over = sheet.left < (map.left + map.right) / 2;
      viewport.closeIn({ x, y }, over ? Math.max(0, map.bottom - sheet.top) : 0);
    }
    const opener = document.activeElement;
    element.querySelector<HTMLElement>('[data-tile]')?.focus({ preventScroll: true });
    return () => {
      if (opener instanceof SVGElement && element.contains(document.activeElement))
        opener.focus({ preventScroll: true });
    };
  }, [viewport, x, y]);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    // The map may be kept, inert, behind another view.
    if (!panel.current?.closest('[inert]') && actOnKey(event, laying)) event.preventDefault();
  });
  useEffect(() => {
    addEventListener('keydown', onKey, true);
    return () => {
      removeEventListener('keydown', onKey, true);
    };
  }, []);

  return (
    <section
      ref={panel}
      className={css.picker}
      role="dialog"
      aria-label={t('target.lay', { place: nameOf(scene.hex) })}
    >
      <header>
        <b>{nameOf(scene.hex)}</b>
        <span aria-live="polite">
          {option ? t('lay.towards', { tile: option.tile, hexes: exits.join(', ') }) : t('lay.pick')}
        </span>
      </header>
      <div className={css.tiles}>
        {laying.options.map(({ tile, turnings }) => {
          const chosen = tile === option?.tile;
          const { rotation } = (chosen && turning ? turning : turnings[0]).offer;
          const left = tilesLeft(map, game.board, tile);
          return (
            <button
              key={tile}
              type="button"
              data-tile={tile}
              {...REPEATS}
              aria-pressed={chosen}
              aria-label={left === Infinity ? t('lay.unlimitedTile', { tile }) : t('lay.tile', { tile, left })}
              onClick={() => {
                laying.pick(tile);
              }}
            >
              <TilePicture layout={map.layout} face={map.face(tile, rotation)} />
              <b>{t('supply.number', { tile })}</b>
              <span data-last={left === 1 || undefined}>
                {left === Infinity ? t('supply.unlimited') : t('supply.left', { left })}
              </span>
            </button>
          );
        })}
      </div>
      <div className={css.notes}>{children}</div>
      <footer>
        <button type="button" data-action="cancel" aria-keyshortcuts="Escape" onClick={laying.cancel}>
          {t('lay.cancel')}
          <kbd aria-hidden>{t('lay.keys.cancel')}</kbd>
        </button>
        <button
          type="button"
          data-action="turn"
          {...REPEATS}
          aria-keyshortcuts="R"
          disabled={!option || option.turnings.length < 2}
          onMouseDown={keepFocus}
          onClick={() => {
            laying.turn(1);
          }}
        >
          <Icon name="turn" />
          {t('lay.turn')}
          {option && turning && option.turnings.length > 1 && (
            <small>
              {t('lay.position', { number: option.turnings.indexOf(turning) + 1, count: option.turnings.length })}
            </small>
          )}
          <kbd aria-hidden>{t('lay.keys.turn')}</kbd>
        </button>
        <button type="button" data-action="lay" aria-keyshortcuts="Enter" disabled={!turning} onClick={laying.confirm}>
          {turning ? t('lay.confirm', { cost: turning.offer.cost }) : t('lay.confirmNothing')}
          <kbd aria-hidden>{t('lay.keys.confirm')}</kbd>
        </button>
      </footer>
    </section>
  );
}
