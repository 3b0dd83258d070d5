import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { cardOf, charterOf, type CompanyCard, type CompanyId } from '../../../engine/index.ts';
import { about, CompanyBadge, Lot, useDesk, useGame, useWords } from '../../../web/titles/kit.ts';
import styles from './Boxes.module.css';
import { Outlook } from './Outlook.tsx';

/** How much of a pile shows before it is unfolded. */
const NEXT_SHOWN = 3;

/** The bid boxes, each row over the pile that fills it. */
export function Boxes() {
  return (
    <div className={styles.boxes} {...about({ part: 'lots' })}>
      <Pile kind="minor" />
      <Pile kind="concession" />
      <Pile kind="private" />
      <Outlook />
    </div>
  );
}

/** A concession says where its major is heading. */
function Card({ id }: { id: CompanyId }) {
  const { t, hex } = useWords();
  const game = useGame();
  const { corporation } = cardOf(game, id);
  const destination = corporation ? charterOf(game, corporation).destination : undefined;
  return <Lot id={id} note={destination && t('lots.towards', { destination: hex(destination.hex) })} />;
}

function Pile({ kind }: { kind: CompanyCard['kind'] }) {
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
    <div className={styles.pile} data-pile={kind} hidden={pile.length === 0}>
      <h2>{t(kind)}</h2>
      {boxes.map((id) => (
        <Card key={id} id={id} />
      ))}
      <div className={styles.coming} hidden={coming.length === 0}>
        <span>{t('next')}</span>
        {listed.map((id) => (
          <button
            key={id}
            type="button"
            aria-label={words.company(id)}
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
      {lot && coming.includes(lot) && <Card id={lot} />}
    </div>
  );
}
