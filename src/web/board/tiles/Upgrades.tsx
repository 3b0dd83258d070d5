import { useMemo } from 'react';
import { useTranslations } from 'use-intl';
import { mapOf, type Game } from '../../../engine/index.ts';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import type { Scene } from '../scene/scene.ts';
import { TileShelf } from './TileSupply.tsx';
import { upgradesOf } from './future.ts';

/** What a hex can still become, with the copies that are left of each tile. */
export function Upgrades({ game, scene: { hex, face } }: { readonly game: Game; readonly scene: Scene }) {
  const t = useTranslations('board.hex');
  const map = mapOf(game);
  const colors = useMemo(() => upgradesOf(map, hex, face), [map, hex, face]);
  if (colors.length === 0) return null;
  return (
    <Disclosure summary={t('upgrades', { count: colors.flat().length })}>
      {colors.map((faces, index) => (
        <TileShelf key={index} game={game} faces={faces} small />
      ))}
    </Disclosure>
  );
}
