import type { PlayerId } from '../../../engine/game/ids.ts';
import type { Game } from '../../../engine/game/state.ts';
import { refuse, type Refusal } from '../../../engine/moves/refusals.ts';

const FIRST_PRINTED_REVISION = 2;

/** Whether a game follows the rulebook at the nine points, AP1 to AP9, where 18xx.games departs from it. */
export const asPrinted = ({ setup }: Game): boolean => setup.revision >= FIRST_PRINTED_REVISION && !setup.followSite;

const MID_TURN = refuse('power-between-turns', 'AP9', { company: 'MH' });

/** AP9: MH is exchanged in its owner's stock turn, or between two turns: until the next party's first move. */
export function refuseMidTurn(game: Game, owner: PlayerId): Refusal | undefined {
  if (!asPrinted(game)) return undefined;
  const { round, events } = game;
  const open =
    round.kind === 'stock' ? round.player === owner || !round.acted : events.some(({ type }) => type === 'turn-began');
  return open ? undefined : MID_TURN;
}
