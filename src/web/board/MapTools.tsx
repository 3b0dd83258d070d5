import { useState, type ComponentProps } from 'react';
import { useTranslations } from 'use-intl';
import type { GameMap, Hex } from '../../engine/board/map.ts';
import { Icon } from './Icon.tsx';
import css from './MapView.module.css';
import { searchMap } from './search.ts';
import type { Viewport } from './viewport.ts';

export const ZOOM_STEP = 1.5;

interface Props {
  readonly map: GameMap;
  readonly viewport: Viewport | undefined;
  readonly onFind: (hex: Hex) => void;
}

export function MapTools({ map, viewport, onFind }: Props) {
  const t = useTranslations('board');
  // No query means that the search field is closed.
  const [query, setQuery] = useState<string>();
  const lost = query !== undefined && query.trim().length > 2 && !searchMap(map, query);
  const tool = (action: string, icon: ComponentProps<typeof Icon>['name'], label: string, onClick: () => void) => (
    <button type="button" data-action={action} aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
  return (
    <div className={css.tools}>
      {tool('zoom-in', 'plus', t('map.zoomIn'), () => viewport?.zoomBy(ZOOM_STEP))}
      {tool('zoom-out', 'minus', t('map.zoomOut'), () => viewport?.zoomBy(1 / ZOOM_STEP))}
      {tool('fit', 'fit', t('map.fit'), () => viewport?.fit())}
      {tool('find', query === undefined ? 'find' : 'close', t(query === undefined ? 'map.find' : 'hex.close'), () => {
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
              if (key === 'Escape' || (key === 'Enter' && !lost)) setQuery(undefined);
            }}
          />
          {lost && <p role="status">{t('map.notFound')}</p>}
        </div>
      )}
    </div>
  );
}
