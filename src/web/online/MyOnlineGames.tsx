import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { links } from '../../protocol/index.ts';
import { Card } from '../../ui/Card.tsx';
import { GameList } from './lobby/GameList.tsx';
import { useFollowMyGames, useMyGames } from './lobby/my-games.ts';
import { useTurnSignals } from './turn/useTurnSignals.ts';

const SHOWN = 5;

/** For the home page: my most pressing online games, or nothing if I have none. */
export default function MyOnlineGames({ className }: { className?: string }) {
  const t = useTranslations('lobby');
  const games = useMyGames();
  useFollowMyGames();
  useTurnSignals();
  if (!games?.length) return null;
  return (
    <Card
      heading={t('onHome')}
      className={className}
      actions={<Link to={links.lobby}>{t('all', { count: games.length })}</Link>}
    >
      <GameList games={games.slice(0, SHOWN)} />
    </Card>
  );
}
