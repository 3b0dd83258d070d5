import { useTranslations } from 'use-intl';
import { COLORS, isInBox, mapOf, must, tilesLeft, type Face, type Game } from '../../../engine/index.ts';
import { TilePicture } from '../art/TilePicture.tsx';
import css from './TileSupply.module.css';

const byNumber = new Intl.Collator('en', { numeric: true });

/** Tiles of one colour, with the copies that are off the board. */
export function TileShelf({ game, faces, small }: { game: Game; faces: readonly Face[]; small?: boolean }) {
  const t = useTranslations('board');
  const map = mapOf(game);
  const color = COLORS.find((each) => each === faces[0]?.color);
  if (!color) return null;
  const isUsed = ({ tile }: Face) => isInBox(must(map.findTile(tile ?? '')), game.setup);
  const Heading = small ? 'b' : 'h3';
  return (
    <div className={css.shelf} data-small={small}>
      <Heading>{t(`color.${color}`)}</Heading>
      <ul>
        {faces.filter(isUsed).map((face) => {
          const tile = face.tile ?? '';
          const [left, count] = [tilesLeft(map, game.board, tile), map.findTile(tile)?.count ?? 0];
          return (
            <li key={tile} data-supply={tile} data-left={left}>
              <TilePicture layout={map.layout} face={face} />
              <b>{t('supply.number', { tile })}</b>
              <span>
                {left === Infinity
                  ? t('supply.unlimited')
                  : t(small ? 'supply.left' : 'supply.leftOf', { left, count })}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** Every tile that a player can lay. */
export function TileSupply({ game }: { readonly game: Game }) {
  const map = mapOf(game);
  const tiles = map.tiles.filter(({ count }) => count > 0).sort((a, b) => byNumber.compare(a.id, b.id));
  return COLORS.map((color) => (
    <TileShelf
      key={color}
      game={game}
      faces={tiles.filter((tile) => tile.color === color).map(({ id }) => map.face(id, 0))}
    />
  ));
}
