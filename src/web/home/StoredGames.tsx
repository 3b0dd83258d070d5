import { Fragment, useEffect, useState } from 'react';
import { Link } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { titleName } from '../../i18n/words.ts';
import { deleteGame, listGames, type StoredGame } from '../local/database.ts';
import { downloadStored } from '../local/download.ts';
import { IconButton } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { Notice } from '../ui/Notice.tsx';
import styles from './Home.module.css';

export function StoredGames() {
  const t = useTranslations('home.games');
  const [games, setGames] = useState<readonly StoredGame[]>();
  const [trouble, setTrouble] = useState<'unavailable' | 'failed'>();
  useEffect(() => {
    listGames().then(setGames, () => setTrouble('unavailable'));
  }, []);
  const attempt = (work: Promise<void>) => {
    setTrouble(undefined);
    work.catch(() => setTrouble('failed'));
  };
  return (
    <section className={classes(styles.card, styles.games)}>
      <h2>{t('heading')}</h2>
      {trouble && <Notice tone="danger">{t(trouble)}</Notice>}
      {games?.length === 0 && <p className={styles.about}>{t('none')}</p>}
      <ul hidden={!games?.length}>
        {games?.map((game) => (
          <GameRow
            key={game.id}
            game={game}
            onDownload={() => attempt(downloadStored(game.id))}
            onDelete={() => attempt(deleteGame(game.id).then(listGames).then(setGames))}
          />
        ))}
      </ul>
    </section>
  );
}

function GameRow({ game, onDownload, onDelete }: { game: StoredGame; onDownload: () => void; onDelete: () => void }) {
  const t = useTranslations();
  const format = useFormatter();
  const [doomed, setDoomed] = useState(false);
  const { players } = game.header.setup;
  const { round, phase, awaited } = game.standing;
  const title = titleName(t, game.header.setup.title);
  const name = { game: t('home.games.name', { title, players: format.list(players) }) };
  const standing = t('home.games.standing', { round: t(`common.shortRound.${round.round}`, round), phase });
  const confirm = () => {
    setDoomed(false);
    onDelete();
  };
  return (
    <li className={styles.game}>
      <Link to={`/games/${game.id}`}>
        <span>
          <strong>{title}</strong> · {awaited === null ? t('home.games.over') : standing}
        </span>
        <span>
          {format.list(
            players.map((player, seat) =>
              seat === awaited ? <mark key={seat}>{player}</mark> : <Fragment key={seat}>{player}</Fragment>,
            ),
            { type: 'unit', style: 'short' },
          )}
        </span>
        <span className={styles.about}>
          {format.dateTime(game.updated, { dateStyle: 'medium', timeStyle: 'short' })}
        </span>
      </Link>
      <IconButton icon="download" label={t('home.games.download', name)} onClick={onDownload} />
      <IconButton icon="trash" label={t('home.games.delete', name)} onClick={() => setDoomed(true)} />
      {doomed && (
        <Dialog
          heading={t('home.games.confirmHeading')}
          onDismiss={() => setDoomed(false)}
          confirm={{ label: t('home.games.confirm'), danger: true, onConfirm: confirm }}
        >
          {t('home.games.confirmText', name)}
        </Dialog>
      )}
    </li>
  );
}
