import { ask, turnOf, type Question } from './ask.ts';
import type { BotMove, Offer } from './bot.ts';
import type { Level } from './level.ts';
import { botOf } from './levels.ts';

export type { Bot, BotMove, Offer, Turn } from './bot.ts';
export type { Chance } from './chance.ts';
export { winChances } from './chances.ts';
export { hints, type Hint } from './hints.ts';
export { isLevel, LEVELS, TABLE_LEVELS, type Level, type TableLevel } from './level.ts';
export { botOf } from './levels.ts';
export { consentFor } from './offers.ts';
export { playGame, playOn, type Played, type PlayOptions } from './play-game.ts';
export type { Reason, ReasonCode } from './reasons.ts';

export interface MoveRequest extends Question {
  readonly level: Level;
}

export interface ConsentRequest extends Offer {
  readonly level: Level;
}

/** The awaited player's next move. It may be a deal, for which the caller obtains consent (`consentFor`). */
export const botMove = (request: MoveRequest): BotMove => ask(botOf(request.level), turnOf(request));

/** Whether a bot agrees to another player's move. */
export const botConsents = (request: ConsentRequest): boolean => botOf(request.level).consents?.(request) ?? false;

/** The price at which it would agree to a deal that it turns down, if there is one. */
export const botCounterOffer = (request: ConsentRequest): number | undefined =>
  botOf(request.level).counterOffer?.(request);
