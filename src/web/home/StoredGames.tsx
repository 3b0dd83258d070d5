import { useStore } from '@nanostores/react';
import { Fragment, lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { titleName } from '../../i18n/listings.ts';
import { hasServer } from '../app/host.ts';
import { addressOf } from '../local/admit.ts';
import { placeOf, report, syncCopies } from '../local/copies/report.ts';
import {
  deleteGame,
  eraseGame,
  isVisible,
  lastChange,
  listAllGames,
  restoreGame,
  signedIn,
} from '../local/database.ts';
import type { Listed } from '../local/database.ts';
import { downloadStored } from '../local/download.ts';
import { isNewer } from '../local/indexed-db.ts';
import { askForLastingStorage } from '../local/lasting.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Notice } from '../../ui/Notice.tsx';
import styles from './StoredGames.module.css';

const BranchName = lazy(() => import('../local/BranchName.tsx'));
const Copies = lazy(() => import('../local/copies/Copies.tsx'));

/** Whether the browser has refused to keep its storage for good. It is asked only if that matters. */
function useRefusal(matters: boolean): boolean {
  const [lasting, setLasting] = useState(true);
  useEffect(() => {
    if (matters) void askForLastingStorage().then(setLasting);
  }, [matters]);
  return matters && !lasting;
}

/** The games that this browser keeps. A deleted one stays here, out of the way, until it is erased. */
export function StoredGames({ className }: { className?: string }) {
  const t = useTranslations();
  const format = useFormatter();
  const [games, setGames] = useState<readonly Listed[]>();
  const [trouble, setTrouble] = useState<'unavailable' | 'newer' | 'failed'>();
  const [lastDeleted, setLastDeleted] = useState<string>();
  const [doomed, setDoomed] = useState<Listed>();
  const latest = useStore(report);
  useStore(signedIn);
  useEffect(() => {
    void syncCopies();
    const fail = (error: unknown) => setTrouble(isNewer(error) ? 'newer' : 'unavailable');
    return lastChange.subscribe(() => void listAllGames().then(setGames, fail));
  }, []);

  const attempt = (work: Promise<void>) => {
    setTrouble(undefined);
    work.catch(() => setTrouble('failed'));
  };
  const named = ({ header: { setup } }: Listed) => ({
    game: t('saving.games.name', { title: titleName(t, setup.title), players: format.list(setup.players) }),
  });
  const remove = ({ id }: Listed) => {
    setLastDeleted(id);
    attempt(deleteGame(id));
  };
  const erase = ({ id }: Listed) => {
    setDoomed(undefined);
    attempt(eraseGame(id));
  };
  const visible = games?.filter(({ ownership }) => isVisible(ownership)) ?? [];
  const kept = visible.filter(({ deleted }) => !deleted);
  const deleted = visible.filter((game) => game.deleted);
  const getsNoCopies = !hasServer || latest?.wanted === false || latest?.refusal !== undefined;
  const isExposed = (game: Listed) => getsNoCopies && placeOf(game, latest) !== 'copied';
  const atRisk = useRefusal(kept.some(isExposed));
  const regretted = deleted.find(({ id }) => id === lastDeleted);

  return (
    <Card heading={t('saving.games.heading')} className={className}>
      {trouble && <Notice tone="danger">{t(`saving.games.${trouble}`)}</Notice>}
      {regretted && (
        <Notice
          tone="info"
          actions={
            <Button small autoFocus onClick={() => attempt(restoreGame(regretted.id))}>
              {t('saving.games.restore')}
            </Button>
          }
        >
          {t('saving.games.wasDeleted', named(regretted))}
        </Notice>
      )}
      {games && kept.length === 0 && (
        <p className={styles.about}>{t(hasServer ? 'saving.copies.none' : 'saving.games.none')}</p>
      )}
      {atRisk && <Notice tone="warning">{t('saving.games.atRisk')}</Notice>}
      <ul className={styles.list} hidden={kept.length === 0}>
        {kept.map((game) => (
          <GameRow key={game.id} game={game}>
            {atRisk && isExposed(game) ? (
              <Button
                small
                aria-label={t('saving.games.download', named(game))}
                onClick={() => attempt(downloadStored(game.id))}
              >
                {t('saving.games.downloadShort')}
              </Button>
            ) : (
              <IconButton
                icon="download"
                label={t('saving.games.download', named(game))}
                onClick={() => attempt(downloadStored(game.id))}
              />
            )}
            <IconButton icon="trash" label={t('saving.games.delete', named(game))} onClick={() => remove(game)} />
          </GameRow>
        ))}
      </ul>
      {deleted.length > 0 && (
        <Disclosure summary={t('saving.games.deleted', { count: deleted.length })}>
          <ul className={styles.list}>
            {deleted.map((game) => (
              <GameRow key={game.id} game={game}>
                <IconButton
                  icon="undo"
                  label={t('saving.games.restoreNamed', named(game))}
                  onClick={() => attempt(restoreGame(game.id))}
                />
                <IconButton icon="close" label={t('saving.games.erase', named(game))} onClick={() => setDoomed(game)} />
              </GameRow>
            ))}
          </ul>
        </Disclosure>
      )}
      <Suspense>{hasServer && games && games.length > 0 && <Copies games={games} />}</Suspense>
      {doomed && (
        <Dialog
          heading={t('saving.games.confirmHeading')}
          onDismiss={() => setDoomed(undefined)}
          confirm={{ label: t('saving.games.confirm'), danger: true, onConfirm: () => erase(doomed) }}
        >
          {t('saving.games.confirmText', named(doomed))}
        </Dialog>
      )}
    </Card>
  );
}

function GameRow({ game, children }: { game: Listed; children: ReactNode }) {
  const t = useTranslations();
  const format = useFormatter();
  const place = placeOf(game, useStore(report));
  const { title, players } = game.header.setup;
  const { round, phase, awaited } = game.standing;
  const standing = t('saving.games.standing', { round: t(`common.shortRound.${round.round}`, round), phase });
  const names = players.map((player, seat) => {
    const name = game.state.seats[seat]?.bot ? t('saving.games.bot', { name: player }) : player;
    return seat === awaited ? <mark key={seat}>{name}</mark> : <Fragment key={seat}>{name}</Fragment>;
  });
  return (
    <li className={styles.game}>
      <Link to={addressOf(game.id)}>
        <Suspense>
          <BranchName address={addressOf(game.id)} />
        </Suspense>
        <span>
          <strong>{titleName(t, title)}</strong> · {awaited === null ? t('saving.games.over') : standing}
        </span>
        <span>{format.list(names, { type: 'unit', style: 'short' })}</span>
        <span className={styles.about}>
          {format.dateTime(game.updated, { dateStyle: 'medium', timeStyle: 'short' })}
        </span>
        {!game.deleted && <span className={styles.about}>{t(`saving.games.place.${place}`)}</span>}
        {game.forked && <span className={styles.about}>{t('saving.games.forked')}</span>}
      </Link>
      {children}
    </li>
  );
}
