import { Fragment, useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { titleName } from '../../i18n/listings.ts';
import { addressOf } from '../local/admit.ts';
import { deleteGame, eraseGame, isNewer, listGames, restoreGame, type StoredGame } from '../local/database.ts';
import { downloadStored } from '../local/download.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Card } from '../../ui/Card.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Notice } from '../../ui/Notice.tsx';
import styles from './StoredGames.module.css';

interface StoredGamesProps {
  readonly className?: string;
  /** The list is read again whenever this changes. */
  readonly version?: unknown;
}

/** The games that this browser keeps. A deleted one stays here, out of the way, until it is erased. */
export function StoredGames({ className, version }: StoredGamesProps) {
  const t = useTranslations();
  const format = useFormatter();
  const [games, setGames] = useState<readonly StoredGame[]>();
  const [trouble, setTrouble] = useState<'unavailable' | 'newer' | 'failed'>();
  const [lastDeleted, setLastDeleted] = useState<string>();
  const [doomed, setDoomed] = useState<StoredGame>();
  useEffect(() => {
    listGames().then(setGames, (error: unknown) => setTrouble(isNewer(error) ? 'newer' : 'unavailable'));
  }, [version]);

  const attempt = (work: Promise<void>) => {
    setTrouble(undefined);
    work.then(listGames).then(setGames, () => setTrouble('failed'));
  };
  const named = ({ header: { setup } }: StoredGame) => ({
    game: t('saving.games.name', { title: titleName(t, setup.title), players: format.list(setup.players) }),
  });
  const remove = ({ id }: StoredGame) => {
    setLastDeleted(id);
    attempt(deleteGame(id));
  };
  const erase = ({ id }: StoredGame) => {
    setDoomed(undefined);
    attempt(eraseGame(id));
  };
  const kept = games?.filter(({ deleted }) => !deleted) ?? [];
  const deleted = games?.filter((game) => game.deleted) ?? [];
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
      {games && kept.length === 0 && <p className={styles.about}>{t('saving.games.none')}</p>}
      <ul className={styles.list} hidden={kept.length === 0}>
        {kept.map((game) => (
          <GameRow key={game.id} game={game}>
            <IconButton
              icon="download"
              label={t('saving.games.download', named(game))}
              onClick={() => attempt(downloadStored(game.id))}
            />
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

function GameRow({ game, children }: { game: StoredGame; children: ReactNode }) {
  const t = useTranslations();
  const format = useFormatter();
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
        <span>
          <strong>{titleName(t, title)}</strong> · {awaited === null ? t('saving.games.over') : standing}
        </span>
        <span>{format.list(names, { type: 'unit', style: 'short' })}</span>
        <span className={styles.about}>
          {format.dateTime(game.updated, { dateStyle: 'medium', timeStyle: 'short' })}
        </span>
      </Link>
      {children}
    </li>
  );
}
