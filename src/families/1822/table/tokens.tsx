import { seatingOf, type Game, type PlayerId } from '../../../engine/index.ts';
import { Fact, useGame, useWords, type Allowance, type Words } from '../../../web/titles/kit.ts';
import { tokensLeft } from '../rules/stock/bidding.ts';
import { isBidding } from './Outlook.tsx';

export function biddingTokens(game: Game, { t }: Words): Allowance | undefined {
  if (!isBidding(game)) return undefined;
  const left = (player: PlayerId) => tokensLeft(game, player);
  return { label: t('cards.tokens'), left, inWords: (player) => t('panel.tokens', { count: left(player) }) };
}

export function TokensEach() {
  const { t } = useWords();
  return <Fact label={t('lookup.options.tokens')}>{seatingOf(useGame()).biddingTokens}</Fact>;
}
