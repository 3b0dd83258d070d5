import { useTranslations } from 'use-intl';
import {
  certificateLimit,
  certificates,
  freeCash,
  must,
  owedBy,
  priorityOf,
  sharesOf,
  worth,
  type PlayerId,
} from '../../../engine/index.ts';
import { Tag } from '../../../ui/Card.tsx';
import { seriesColor } from '../../../ui/theme.ts';
import { useGame, useWords } from '../context.ts';
import { tableRoomOf } from '../../titles/room.ts';
import { Marker, PlayerName } from './Badges.tsx';
import styles from './Cards.module.css';
import { Fact, Facts } from './Facts.tsx';
import { percentOf } from './holdings.ts';
import { Privates } from './Privates.tsx';

export function PlayerFigures({ player }: { player: PlayerId }) {
  const t = useTranslations('cards');
  const words = useWords();
  const { money } = words;
  const game = useGame();
  const { cash } = must(game.players[player]);
  const owed = owedBy(game, player);
  const free = freeCash(game, player);
  const allowance = tableRoomOf(game).allowance?.(game, words);
  const held = { count: certificates(game, player), limit: certificateLimit(game) };
  return (
    <Facts>
      <Fact label={t('cash')}>{money(cash)}</Fact>
      {(free !== cash || allowance) && <Fact label={t('freeCash')}>{money(free)}</Fact>}
      {allowance && <Fact label={allowance.label}>{allowance.left(player)}</Fact>}
      {owed > 0 && (
        <Fact label={t('owed')} alarming>
          {money(owed)}
        </Fact>
      )}
      <Fact label={t('certificates')} alarming={held.count > held.limit}>
        {t('outOf', held)}
      </Fact>
      <Fact label={t('worth')}>{money(worth(game, player))}</Fact>
    </Facts>
  );
}

export function PlayerCard({ player }: { player: PlayerId }) {
  const t = useTranslations();
  const { party } = useWords();
  const game = useGame();
  const holdings = game.corporations
    .filter((corporation) => sharesOf(corporation, player) > 0)
    .sort((a, b) => sharesOf(b, player) - sharesOf(a, player));
  return (
    <article className={styles.card} style={{ borderTopColor: seriesColor(player) }} aria-label={party(player)}>
      <header>
        <h3>
          <PlayerName player={player} />
        </h3>
        {player === priorityOf(game) && <Tag tone="accent">{t('cards.priority')}</Tag>}
      </header>
      <PlayerFigures player={player} />
      <ul className={styles.portfolio} hidden={holdings.length === 0}>
        {holdings.map((corporation) => (
          <li key={corporation.id}>
            <Marker id={corporation.id} size={26} />
            {corporation.kind === 'major' &&
              t(corporation.president === player ? 'cards.presidentOf' : 'common.percent', {
                percent: percentOf(game, corporation.id, sharesOf(corporation, player)),
              })}
          </li>
        ))}
      </ul>
      <Privates owner={player} />
    </article>
  );
}
