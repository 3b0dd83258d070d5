import type { Hint, Reason } from '../bots/index.ts';
import { isSellersOffer, must, type Action, type Game, type TrainId } from '../engine/index.ts';
import { say, type Figures, type Messages } from './messages.ts';
import type { Words } from './words.ts';

type MoveKey = keyof Messages['advice']['moves'];
type ReasonKey = keyof Messages['advice']['reasons'];

/** Figures in which ids have given way to names. */
export function named(words: Words, figures: Figures): Figures {
  const { corporation, company, power, hex } = figures;
  return {
    ...figures,
    ...(corporation !== undefined && { corporation: words.corporation(String(corporation)) }),
    ...(company !== undefined && { company: words.company(String(company)) }),
    ...(power !== undefined && { power: words.company(String(power)) }),
    ...(hex !== undefined && { hex: words.hex(String(hex)) }),
  };
}

/** A move or a reason without a sentence is a type error where this is called. */
const sentence = (words: Words, key: `moves.${MoveKey}` | `reasons.${ReasonKey}`, figures: Figures): string =>
  say(words.t, `advice.${key}`, named(words, figures));

export const wordReason = (words: Words, { code, figures }: Reason): string =>
  sentence(words, `reasons.${code}`, figures);

export const trainName = (game: Game, train: TrainId): string =>
  game.corporations.flatMap(({ trains }) => trains).find(({ id }) => id === train)?.name ?? '';

function keyOf(game: Game, action: Action): MoveKey {
  if (isSellersOffer(game, action)) return 'offer-company';
  if (action.type === 'buy-share' && action.power !== undefined) return 'power-share';
  if (action.type === 'lay-tile' && action.power !== undefined) return 'power-tile';
  if (action.type === 'dividend' && action.train !== undefined) return 'train-dividend';
  return action.type === 'buy-train' && action.tradeIn !== undefined ? 'trade-in' : action.type;
}

/** A move that could be made in a position, as an instruction. */
export function wordMove(words: Words, game: Game, action: Action): string {
  const figures: Record<string, string | number> = {};
  for (const [name, figure] of Object.entries(action)) {
    if (typeof figure === 'string' || typeof figure === 'number') figures[name] = figure;
  }
  if (action.type === 'buy-company') figures.buyer = words.party(action.by);
  if (action.type === 'buy-share') figures.source = words.source(action.from);
  if (action.type === 'discard-train') figures.name = trainName(game, action.train);
  return sentence(words, `moves.${keyOf(game, action)}`, {
    ...figures,
    ...words.room.moveFigures?.(words, game, action),
  });
}

/** A hint in words: what to do, and why. */
export const advise = (words: Words, game: Game, { actions, reason }: Hint): { move: string; reason: string } => ({
  move: wordMove(words, game, must(actions.at(-1))),
  reason: wordReason(words, reason),
});
