import type { Action, Dividend, Game, Party } from '../../engine/index.ts';
import { refuse } from '../../engine/moves/refusals.ts';
import type { StationFate } from '../../families/1822/rules/vocabulary.ts';
import { illegal } from '../problem.ts';
import { offered, type Mover, type Reading } from './reading.ts';
import { OPTIONS, PAYMENTS, STATION_MOVES } from './words.ts';

const NOT_A_CHOICE = illegal(refuse('no-such-option', 'FB3.3'));

const FATES: readonly StationFate[] = ['replace', 'exchange', 'remove'];
const DIVIDENDS: readonly Dividend[] = ['payout', 'half', 'withhold'];

/** The answer is an index into the trains that can take the first car not yet answered for. */
function readAttachment(game: Game, by: Party, choice: string): Action | undefined {
  const [offer] = offered(game, 'attach');
  const train = choice === 'None' ? null : offer?.trains[/^\d+$/.test(choice) ? Number(choice) : -1];
  return offer && train !== undefined ? { type: 'attach', by, car: offer.car, train } : undefined;
}

function answerTo(game: Game, by: Party, choice: string): Action | undefined {
  switch (game.step) {
    case 'run':
      return readAttachment(game, by, choice);
    case 'dividend': {
      const kind = DIVIDENDS.find((known) => known === choice);
      const train = offered(game, 'dividend').at(-1)?.train;
      return kind && train !== undefined ? { type: 'dividend', by, kind, train } : undefined;
    }
    case 'minor-payment':
      return PAYMENTS.includes(choice) ? { type: 'pay-for-minor', by, shares: PAYMENTS.indexOf(choice) } : undefined;
    case 'minor-station': {
      const fate = FATES.find((known) => known === choice);
      return fate && { type: 'settle-station', by, fate };
    }
    default: {
      const option = OPTIONS.get(choice);
      return option === undefined ? undefined : { type: 'choose', by, option };
    }
  }
}

/** FB3.3: what a `choose` answers depends on the step that waits. */
export function readChoice(game: Game, by: Party, choice: string): Reading {
  const action = answerTo(game, by, choice);
  return action ? { action } : NOT_A_CHOICE;
}

/** FB3.1, FB3.2: the Tax Haven's purchase, as in `GT_ipo`, or a station moved on the charter. */
export function readAbility(mover: Mover, choice: string): Reading {
  const [, corporation, source] = /^(.+)_(ipo|market)$/.exec(choice) ?? [];
  const option = STATION_MOVES.get(choice);
  if (mover.power === undefined) return NOT_A_CHOICE;
  if (option !== undefined) return { action: { type: 'choose', by: mover.by, option } };
  if (corporation === undefined) return NOT_A_CHOICE;
  return { action: { type: 'buy-share', by: mover.by, corporation, from: source === 'ipo' ? 'ipo' : 'pool' } };
}
