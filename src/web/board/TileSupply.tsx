import { useTranslations } from 'use-intl';
import { mapOf, tilesLeft } from '../../engine/board/board.ts';
import { COLORS } from '../../engine/board/notation.ts';
import type { Game } from '../../engine/game.ts';
import { TilePicture } from './art/TilePicture.tsx';
import css from './TileSupply.module.css';

const byNumber = new Intl.Collator('en', { numeric: true });

/** Every tile that a player can lay, by colour, with the copies that are off the board. */
export function TileSupply({ game }: { readonly game: Game }) {
  const t = useTranslations('board');
  const map = mapOf(game);
  const tiles = map.tiles.filter(({ count }) => count > 0).sort((a, b) => byNumber.compare(a.id, b.id));
  return (
    <div className={css.supply}>
      {COLORS.filter((color) => tiles.some((tile) => tile.color === color)).map((color) => (
        <section key={color}>
          <h3>{t(`color.${color}`)}</h3>
          <ul>
            {tiles
              .filter((tile) => tile.color === color)
              .map(({ id, count }) => {
                const left = tilesLeft(map, game.board, id);
                return (
                  <li key={id} data-supply={id} data-left={left}>
                    <TilePicture layout={map.layout} face={map.face(id, 0)} />
                    <b>{t('supply.number', { tile: id })}</b>
                    <span>{left === Infinity ? t('supply.unlimited') : t('supply.leftOf', { left, count })}</span>
                  </li>
                );
              })}
          </ul>
        </section>
      ))}
    </div>
  );
}
