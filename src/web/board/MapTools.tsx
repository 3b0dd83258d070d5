import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { GameMap, Hex } from '../../engine/index.ts';
import { Popover } from '../../ui/Popover.tsx';
import { Switch } from '../../ui/Field.tsx';
import { Icon, type IconName } from '../../ui/Icon.tsx';
import { usePreference } from '../../ui/preference.ts';
import { REPEATS } from '../../ui/press-guard.ts';
import { LAYERS } from './layers.ts';
import css from './MapView.module.css';
import { searchMap } from './places/search.ts';
import type { Viewport } from './camera/viewport.ts';

export const ZOOM_STEP = 1.5;

interface Props {
  readonly map: GameMap;
  readonly viewport: Viewport | undefined;
  readonly onFind: (hex: Hex) => void;
  /** Enter in the search field hands the keyboard to the map. */
  readonly onFound: () => void;
  readonly layers: ReactNode;
}

export function LayerSwitch({ layer }: { readonly layer: keyof typeof LAYERS }) {
  const t = useTranslations('board.layers');
  const [on, turn] = usePreference(LAYERS[layer]);
  return <Switch label={t(layer)} checked={on} onChange={turn} />;
}

export function MapTools({ map, viewport, onFind, onFound, layers }: Props) {
  const t = useTranslations('board');
  // No query means that the search field is closed.
  const [query, setQuery] = useState<string>();
  const lost = query !== undefined && query.trim().length > 2 && !searchMap(map, query);
  const tool = (action: string, icon: IconName, label: string, onClick: () => void) => (
    <button
      type="button"
      className={css.tool}
      data-action={action}
      {...REPEATS}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div className={css.tools} data-map-tools>
      {tool('zoom-in', 'plus', t('map.zoomIn'), () => viewport?.zoomBy(ZOOM_STEP))}
      {tool('zoom-out', 'minus', t('map.zoomOut'), () => viewport?.zoomBy(1 / ZOOM_STEP))}
      {tool('fit', 'fit', t('map.fit'), () => viewport?.fit())}
      <Popover
        className={css.tool}
        trigger={<Icon name="tiles" />}
        triggerLabel={t('layers.heading')}
        label={t('layers.heading')}
      >
        <div>
          <LayerSwitch layer="coordinates" />
          <LayerSwitch layer="tileNumbers" />
          <LayerSwitch layer="presidents" />
          {layers}
        </div>
      </Popover>
      {tool('find', query === undefined ? 'search' : 'close', t(query === undefined ? 'map.find' : 'hex.close'), () => {
        setQuery(query === undefined ? '' : undefined);
      })}
      {query !== undefined && (
        <div className={css.search}>
          <input
            type="text"
            autoFocus
            autoComplete="off"
            spellCheck={false}
            value={query}
            aria-label={t('map.find')}
            aria-invalid={lost}
            placeholder={t('map.findHint')}
            onChange={({ target }) => {
              setQuery(target.value);
              const hex = searchMap(map, target.value);
              if (hex) onFind(hex);
            }}
            onKeyDown={({ key }) => {
              if (key !== 'Escape' && (key !== 'Enter' || lost)) return;
              setQuery(undefined);
              onFound();
            }}
          />
          {lost && <p role="status">{t('map.notFound')}</p>}
        </div>
      )}
    </div>
  );
}
