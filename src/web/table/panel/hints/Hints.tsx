import { useCallback } from 'react';
import { useTranslations } from 'use-intl';
import type { Hint as Advice } from '../../../../bots/hints.ts';
import type { ActionType, Game, PlayerId } from '../../../../engine/index.ts';
import { advise } from '../../../../i18n/advise.ts';
import type { Help } from '../../../../play/index.ts';
import { Button } from '../../../../ui/Button.tsx';
import { about } from '../../../../ui/pointing.ts';
import { useDesk, useGame, useWords } from '../../context.ts';
import { useAnswer } from '../../run/answer.ts';
import { mainMoveOf } from '../../../titles/room.ts';
import { findHints } from './adviser.ts';
import styles from '../consequences/Consequences.module.css';
import { Hint, reveal } from '../controls/Layout.tsx';

const ABOUT_ROUTES: readonly ActionType[] = ['lay-tile', 'place-station', 'run'];

/** Advice on track, stations and runs would give the best routes away. */
export const mayHint = ({ hints, routes }: Help, game: Game): boolean =>
  hints && (routes || !ABOUT_ROUTES.some((type) => type === mainMoveOf(game)));

function Suggestion({ hint }: { hint: Advice }) {
  const t = useTranslations('hints');
  const { make } = useDesk();
  const { move, reason } = advise(useWords(), useGame(), hint);
  const [first] = hint.actions;
  return (
    <li {...(first && 'hex' in first && about({ hex: first.hex }))}>
      <span>
        <strong>{move}</strong>
        <small>{reason}</small>
      </span>
      <Button aria-label={t('playLabel', { move })} onClick={() => make(hint.actions, { best: hint.best })}>
        {t('play')}
      </Button>
    </li>
  );
}

/** The best few moves as a bot sees them, the best first. */
export function Hints({ player }: { player: PlayerId }) {
  const t = useTranslations('hints');
  const game = useGame();
  const hints = useAnswer(useCallback(() => findHints(game, player), [game, player]));
  return (
    <section ref={reveal} className={styles.hints} aria-label={t('ask')} aria-live="polite">
      <h3>{t('heading')}</h3>
      {hints ? (
        <ol>
          {hints.map((hint, index) => (
            <Suggestion key={index} hint={hint} />
          ))}
        </ol>
      ) : (
        <Hint>{t(hints === null ? 'failed' : 'thinking')}</Hint>
      )}
    </section>
  );
}
