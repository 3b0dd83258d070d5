import { charterOf, corporationOf, decision, sharesOf } from '../../engine/index.ts';
import type { Action, CorporationId, Game, PlayerId } from '../../engine/index.ts';
import { transitionsOf, type Story } from '../replay.ts';
import type { Dump } from './findings.ts';
import type { WholeMove } from './moves.ts';

export const percentHeld = (game: Game, id: CorporationId, player: PlayerId): number =>
  (100 * sharesOf(corporationOf(game, id), player)) / charterOf(game, id).shares;

/** How many shares a player must sell so that nobody can leave him the corporation. */
export const excessOf = (game: Game, id: CorporationId, player: PlayerId): number =>
  sharesOf(corporationOf(game, id), player) - charterOf(game, id).presidentShares + 1;

/** The sale that would put him out of its reach, if he may make it. */
export function escapeFrom(game: Game, corporation: CorporationId, by: PlayerId): Action | undefined {
  const shares = excessOf(game, corporation, by);
  const isOpen = decision(game)?.choices.some(
    (choice) =>
      choice.type === 'sell-shares' &&
      choice.by === by &&
      choice.corporation === corporation &&
      choice.blocks.includes(shares),
  );
  return isOpen ? { type: 'sell-shares', by, corporation, shares } : undefined;
}

/** Goes back to the choices that allowed a dump. */
function traced(dump: Dump, moves: readonly WholeMove[]): Dump {
  const { moment, victim, corporation } = dump;
  const turns = moves.filter((move) => move.player === victim && move.moment < moment && move.game.step === 'stock');
  const safe = turns.findLast(({ game }) => excessOf(game, corporation, victim) <= 0);
  const isPurchase = safe?.actions.some((action) => 'corporation' in action && action.corporation === corporation);
  const last = turns.findLast(({ game }) => escapeFrom(game, corporation, victim));
  return {
    ...dump,
    ...(safe && isPurchase && { exposed: safe.moment }),
    ...(last && last.moment > (safe?.moment ?? -1) && { lastChance: last.moment }),
  };
}

/** A sale of a presidency is a dump if the first train that the corporation then needed was beyond its means. */
export function dumpsOf(story: Story, moves: readonly WholeMove[]): Dump[] {
  const open = new Map<CorporationId, Dump>();
  const dumps: Dump[] = [];
  for (const { moment, action, before, after } of transitionsOf(story)) {
    const settle = (id: CorporationId, outcome: Partial<Dump>) => {
      const dump = open.get(id);
      if (dump) dumps.push(traced({ ...dump, ...outcome }, moves));
      open.delete(id);
    };
    if (action.type === 'bankrupt') settle(String(action.by), { bankrupt: true });
    for (const event of after.events) {
      if (event.type === 'payment' && event.reason === 'president-help' && typeof event.payee === 'string')
        settle(event.payee, { paid: event.amount });
      else if (event.type === 'train-bought' && event.seller === null) open.delete(event.corporation);
      else if (event.type === 'president-changed') {
        const { corporation, from: player, to: victim } = event;
        open.delete(corporation);
        if (action.type !== 'sell-shares') continue;
        const { cash, trains } = corporationOf(before, corporation);
        const sale = { moment: moment - 1, player, victim, corporation, cash, trains: trains.length };
        open.set(corporation, { ...sale, held: percentHeld(before, corporation, victim), paid: 0, bankrupt: false });
      }
    }
  }
  return dumps.sort((one, other) => one.moment - other.moment);
}
