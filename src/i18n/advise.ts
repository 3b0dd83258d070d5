import type { Hint, Reason, ReasonCode } from '../bots/index.ts';
import { must, type Action, type Game } from '../engine/index.ts';
import type { Messages } from './messages.ts';
import type { Words } from './words.ts';

type Figures = Readonly<Record<string, string | number>>;
type MoveKey = keyof Messages['advice']['moves'];
/** A reason without a sentence is a type error here. */
type ReasonKey = ReasonCode extends keyof Messages['advice']['reasons'] ? ReasonCode : never;

/** Which figures a sentence needs depends on a code that is known only at run time, so the keys are widened. */
function say(words: Words, topic: 'moves' | 'reasons', key: MoveKey | ReasonKey, figures: Figures): string {
  const { corporation, minor, company, power, hex } = figures;
  return (words.t as unknown as (key: string, figures: Figures) => string)(`advice.${topic}.${key}`, {
    ...figures,
    ...(corporation !== undefined && { corporation: words.corporation(String(corporation)) }),
    ...(minor !== undefined && { minor: words.corporation(String(minor)) }),
    ...(company !== undefined && { company: words.company(String(company)) }),
    ...(power !== undefined && { power: words.company(String(power)) }),
    ...(hex !== undefined && { hex: words.hex(String(hex)) }),
  });
}

function keyOf(action: Action): MoveKey {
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
  if (action.type === 'buy-share') figures.source = words.source(action.from);
  if (action.type === 'choose') figures.option = words.option(action.option);
  if (action.type === 'convert-train' || action.type === 'discard-train') {
    figures.name = game.corporations.flatMap(({ trains }) => trains).find(({ id }) => id === action.train)?.name ?? '';
  }
  return say(words, 'moves', keyOf(action), figures);
}

const wordReason = (words: Words, { code, figures }: Reason): string => say(words, 'reasons', code, figures);

/** A hint in words: what to do, and why. */
export const advise = (words: Words, game: Game, { actions, reason }: Hint): { move: string; reason: string } => ({
  move: wordMove(words, game, must(actions.at(-1))),
  reason: wordReason(words, reason),
});
