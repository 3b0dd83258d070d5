import { Link } from 'react-router';
import { useFormatter, useLocale, useTranslations } from 'use-intl';
import { must } from '../../../engine/index.ts';
import { titleName } from '../../../i18n/listings.ts';
import { moneyFormat } from '../../../i18n/money.ts';
import { links, type LobbyRow } from '../../../protocol/index.ts';
import { Tag } from '../../../ui/Card.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { findListing } from '../../titles/listings.ts';
import { MINUTE, useNow } from '../time.ts';
import styles from './GameList.module.css';

export function GameList({ games }: { games: readonly LobbyRow[] }) {
  const t = useTranslations();
  const format = useFormatter();
  const now = useNow(MINUTE);
  return (
    <ul className={styles.games}>
      {games.map((game) => (
        <li key={game.id}>
          <Link to={links.game(game.id)} data-waiting={game.waitingForMe || undefined}>
            <span className={styles.name}>
              <strong>{game.name || titleName(t, game.title)}</strong>
              {game.name && <span>{titleName(t, game.title)}</span>}
              {game.status !== 'finished' && <span>{t(`lobby.paces.${game.pace}`)}</span>}
              {game.rated && <Tag tone="info">{t('lobby.rated')}</Tag>}
              {game.visibility === 'invitation' && (
                <span role="img" aria-label={t('lobby.settings.invitation')} title={t('lobby.settings.invitation')}>
                  <Icon name="lock" size={13} />
                </span>
              )}
            </span>
            <Standing game={game} />
            <Seats game={game} />
            <span className={styles.when}>
              {now - game.updatedAt < MINUTE ? t('lobby.row.justNow') : format.relativeTime(game.updatedAt, now)}
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function Standing({ game: { status, seats, progress, waitingForMe, myStanding } }: { game: LobbyRow }) {
  const t = useTranslations();
  const free = seats.filter(({ empty }) => empty).length;
  const round =
    progress && t(`common.shortRound.${progress.round}`, { ...progress, number: progress.operatingRound ?? 0 });
  return (
    <span className={styles.standing}>
      {status === 'running' && round && t('lobby.row.standing', { round, phase: progress.phase })}
      {status === 'finished' && <Tag>{t('lobby.row.finished')}</Tag>}
      {status !== 'finished' && (free > 0 || status === 'open') && (
        <Tag tone="accent">{t('lobby.row.free', { free })}</Tag>
      )}
      {myStanding && <Tag tone="warning">{t(`lobby.row.${myStanding}`)}</Tag>}
      {waitingForMe && <Tag tone="brass">{t(status === 'open' ? 'lobby.row.awaited' : 'online.turn.yours')}</Tag>}
    </span>
  );
}

/** In the order of their seats, or of their places once there are any. */
function Seats({ game: { title, seats, awaited, scores, places } }: { game: LobbyRow }) {
  const t = useTranslations('lobby.row');
  const money = moneyFormat(must(findListing(title)).currency, useLocale());
  const named = seats.flatMap(({ name, ...rest }, seat) =>
    name === null ? [] : { ...rest, name, seat, score: scores?.[seat], place: places?.[seat] ?? 0 },
  );
  return (
    <span className={styles.seats}>
      {named
        .sort((a, b) => a.place - b.place)
        .map(({ name, bot, seat, score, place }) => (
          <span key={seat} data-marked={awaited.includes(seat) || place === 1 || undefined}>
            {bot && <Icon name="bot" size={13} />}
            <bdi>{score === undefined ? name : t('score', { name, score: money(score) })}</bdi>
            {awaited.includes(seat) && <span className="visually-hidden">{t('toMove')}</span>}
          </span>
        ))}
    </span>
  );
}
