import { useTranslations } from 'use-intl';
import { Button } from '../../ui/Button.tsx';
import { freshSeed, shuffled } from '../chance.ts';
import { useSnapshot } from '../table/context.ts';
import { useStartGame } from './start.ts';

/** Starts a new game with the same rules, players and bots, in a new order. */
export function PlayAgain() {
  const t = useTranslations('table.scores');
  const startGame = useStartGame();
  const { game, seats, help } = useSnapshot();
  const { title, options, followSite, players } = game.setup;
  const entrants = players.map((name, seat) => ({ name, bot: seats[seat]?.bot ?? null }));
  const start = () => startGame({ title, options, followSite, seed: freshSeed() }, shuffled(entrants), help);
  return <Button onClick={start}>{t('again')}</Button>;
}
