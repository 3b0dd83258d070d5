import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { phaseOf, priorityOf } from '../../../engine/index.ts';
import { titleName } from '../../../i18n/listings.ts';
import { roundNameOf } from '../../../i18n/words.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Logo } from '../../../ui/Logo.tsx';
import { REPEATS } from '../../../ui/press-guard.ts';
import { useDesk, useGame, useSlots, useWords } from '../context.ts';
import styles from './Header.module.css';
import { Menu } from './Menu.tsx';
import { nextPile } from '../views/next-pile.ts';
import { OrdersButton } from '../orders/OrdersButton.tsx';
import { shortcut } from '../panel/keyboard/keys.ts';
import { Shortcuts } from '../panel/keyboard/Shortcuts.tsx';
import { Swatch, TrainBadge } from '../views/Badges.tsx';
import { useFinale } from '../views/TheEnd.tsx';

export function Header({ status }: { status: ReactNode }) {
  const t = useTranslations();
  const { setup } = useGame();
  const [menu, showMenu] = useState(false);
  const { name, exit = { to: '/', label: t('common.allGames') } } = useSlots();
  const finale = useFinale();
  return (
    <>
      <div className={styles.bar}>
        <Link to={exit.to} className={styles.home} aria-label={exit.label} title={exit.label}>
          <Logo size={26} />
        </Link>
        <h1 title={name}>
          {name ? t('table.named', { name, title: titleName(t, setup.title) }) : titleName(t, setup.title)}
        </h1>
        <Facts />
        <span className={styles.status}>{status}</span>
        <Shortcuts />
        <OrdersButton />
        <UndoRedo />
        <IconButton icon="menu" label={t('table.menu')} {...shortcut('menu')} onClick={() => showMenu(true)} />
      </div>
      {menu && <Menu onClose={() => showMenu(false)} />}
      {finale && <p className={styles.finale}>{finale}</p>}
    </>
  );
}

function UndoRedo() {
  const t = useTranslations();
  const { snapshot, send } = useDesk();
  return (
    <>
      <IconButton
        icon="undo"
        label={t('table.undo')}
        disabled={!snapshot.canUndo}
        {...shortcut('undo')}
        {...REPEATS}
        onClick={() => send({ type: 'undo' })}
      />
      <IconButton
        icon="redo"
        label={t('table.redo')}
        disabled={!snapshot.canRedo}
        {...shortcut('redo')}
        {...REPEATS}
        onClick={() => send({ type: 'redo' })}
      />
    </>
  );
}

function Facts() {
  const t = useTranslations();
  const { money, party } = useWords();
  const game = useGame();
  const { name, color } = phaseOf(game);
  const next = nextPile(game);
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
      {next && (
        <div className={styles.roomy}>
          <dt>{t('table.nextTrain')}</dt>
          <dd>
            <TrainBadge name={next.train.name} />{' '}
            {Number.isFinite(next.left) && <small>{t('table.trainsLeft', { left: next.left })}</small>}
          </dd>
        </div>
      )}
      <div>
        <dt>{t('table.priority')}</dt>
        <dd>{party(priorityOf(game))}</dd>
      </div>
    </dl>
  );
}
