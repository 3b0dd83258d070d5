import { useMemo, useState } from 'react';
import { useTranslations } from 'use-intl';
import { cardOf, charterOf, type CompanyCard, type CompanyId, type Game, type HexId } from '../../../engine/index.ts';
import { MapView } from '../../board/index.ts';
import { useDesk, useGame, useWords } from '../context.ts';
import { hasBidBoxes } from '../outlook.ts';
import { CompanyBadge } from './Badges.tsx';
import { Lot } from './Lot.tsx';
import styles from './Lots.module.css';
import { Outlook } from './Outlook.tsx';
import { ShareTable } from './ShareTable.tsx';

/** A lot's home and destination, or the hexes that it blocks. */
function placesOf(game: Game, id: CompanyId): readonly HexId[] {
  const { corporation, blocks = [] } = cardOf(game, id);
  if (!corporation) return blocks;
  const { home, destination } = charterOf(game, corporation);
  return destination ? [home.hex, destination.hex] : [home.hex];
}

/** How much of a pile shows before it is unfolded. */
const NEXT_SHOWN = 5;

type Point = (lot: CompanyId | undefined) => void;

/** What is up for bidding, beside a map that shows where the lot under the pointer belongs. */
export function Lots() {
  const game = useGame();
  const { lot } = useDesk();
  const [pointed, point] = useState<CompanyId>();
  const shown = pointed && game.lots.includes(pointed) ? pointed : lot;
  const highlight = useMemo(() => (shown ? placesOf(game, shown) : []), [game, shown]);
  const map = (
    <div className={styles.map} data-picked={lot !== undefined && placesOf(game, lot).length > 0}>
      <MapView
        game={game}
        highlight={highlight}
        focus={shown && highlight.length > 0 && hasBidBoxes(game) ? { key: shown, hexes: highlight } : undefined}
      />
    </div>
  );
  if (!hasBidBoxes(game)) {
    return (
      <div className={styles.column}>
        <div className={styles.auction}>
          {game.lots.map((id) => (
            <Lot key={id} id={id} point={point} />
          ))}
        </div>
        {map}
      </div>
    );
  }
  return (
    <div className={styles.boxes}>
      <div className={styles.column}>
        <div className={styles.piles}>
          <Pile kind="minor" point={point} />
          <Pile kind="concession" point={point} />
        </div>
        <div className={styles.standing}>
          <Outlook />
          <ShareTable />
        </div>
      </div>
      <div className={styles.column}>
        <Pile kind="private" point={point} />
        {map}
      </div>
    </div>
  );
}

function Pile({ kind, point }: { kind: CompanyCard['kind']; point: Point }) {
  const t = useTranslations('lots');
  const words = useWords();
  const game = useGame();
  const { lot, selectLot } = useDesk();
  const [whole, showWhole] = useState(false);
  const pile = game.lots.filter((id) => cardOf(game, id).kind === kind);
  const boxes = game.boxes.filter((id) => pile.includes(id));
  const coming = pile.filter((id) => !boxes.includes(id));
  const listed = whole ? coming : coming.slice(0, NEXT_SHOWN);
  return (
    <div className={styles.pile} hidden={pile.length === 0}>
      <h2>{t(kind)}</h2>
      {boxes.map((id) => (
        <Lot key={id} id={id} point={point} />
      ))}
      <div className={styles.coming} hidden={coming.length === 0}>
        <span>{t('next')}</span>
        {listed.map((id) => (
          <button
            key={id}
            type="button"
            aria-label={words.company(id)}
            onPointerEnter={() => point(id)}
            onPointerLeave={() => point(undefined)}
            onClick={() => selectLot(id === lot ? undefined : id)}
          >
            <CompanyBadge id={id} size={24} />
          </button>
        ))}
        {coming.length > NEXT_SHOWN && (
          <button type="button" className={styles.more} aria-expanded={whole} onClick={() => showWhole(!whole)}>
            {whole ? t('fewer') : t('more', { count: coming.length - NEXT_SHOWN })}
          </button>
        )}
      </div>
      {lot && coming.includes(lot) && <Lot id={lot} point={point} />}
    </div>
  );
}
