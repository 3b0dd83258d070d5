import { useEffect, useState } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { phaseOf, priorityOf } from '../../engine/index.ts';
import { roundNameOf, titleName } from '../../i18n/words.ts';
import type { GameSource, Snapshot } from '../../play/index.ts';
import { IconButton } from '../ui/Button.tsx';
import { Logo } from '../ui/Logo.tsx';
import { useGame, useWords } from './context.ts';
import styles from './Header.module.css';
import { Menu } from './Menu.tsx';
import { Swatch } from './views/Badges.tsx';

interface HeaderProps {
  readonly source: GameSource;
  readonly snapshot: Snapshot;
  readonly status: string | undefined;
}

export function Header({ source, snapshot, status }: HeaderProps) {
  const t = useTranslations();
  const { setup } = useGame();
  const [menu, showMenu] = useState(false);
  useUndoKeys(source);
  return (
    <>
      <div className={styles.bar}>
        <Link to="/" className={styles.home} aria-label={t('common.allGames')} title={t('common.allGames')}>
          <Logo size={26} />
        </Link>
        <h1>{titleName(t, setup.title)}</h1>
        <Facts />
        <span className={styles.status}>{status}</span>
        <IconButton icon="undo" label={t('table.undo')} disabled={!snapshot.canUndo} onClick={source.undo} />
        <IconButton icon="redo" label={t('table.redo')} disabled={!snapshot.canRedo} onClick={source.redo} />
        <IconButton icon="menu" label={t('table.menu')} onClick={() => showMenu(true)} />
      </div>
      {menu && <Menu source={source} onClose={() => showMenu(false)} />}
      <Finale />
    </>
  );
}

function useUndoKeys({ undo, redo }: GameSource): void {
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const busy = event.target instanceof Element && event.target.closest('input, dialog');
      if (busy || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
      event.preventDefault();
      (event.shiftKey ? redo : undo)();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [undo, redo]);
}

function Facts() {
  const t = useTranslations();
  const { money, party } = useWords();
  const game = useGame();
  const { name, color } = phaseOf(game);
  const named = roundNameOf(game);
  const round = t(`common.shortRound.${named.round}`, named);
  const ofSet = game.round.kind === 'operating' ? t('table.roundOfSet', { round, of: game.round.of }) : round;
  return (
    <dl className={styles.facts}>
      <div>
        <dt>{t('table.round')}</dt>
        <dd>{game.ending ? t('table.over') : ofSet}</dd>
      </div>
      <div>
        <dt>{t('table.phase')}</dt>
        <dd>
          <Swatch color={color} /> {name}
        </dd>
      </div>
      <div>
        <dt>{t('table.bank')}</dt>
        <dd>{money(game.bank)}</dd>
      </div>
      <div>
        <dt>{t('table.priority')}</dt>
        <dd>{party(priorityOf(game))}</dd>
      </div>
    </dl>
  );
}

function Finale() {
  const t = useTranslations();
  const { finale, ending } = useGame();
  if (!finale || ending) return null;
  const { cause, stockRound, operatingRound: number } = finale;
  const why = t(`endings.${cause}`);
  return (
    <p className={styles.finale}>
      {number === null ? t('table.lastSet', { why, stockRound }) : t('table.lastRound', { why, stockRound, number })}
    </p>
  );
}
