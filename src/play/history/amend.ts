import { copyGame, decision, play } from '../../engine/index.ts';
import type { Action, Game, PlayerId, Refusal } from '../../engine/index.ts';
import type { Entry } from '../../records/index.ts';
import { consentTo, isSameAction } from '../commands/consent.ts';
import type { NewMove, PastMove } from './digest.ts';
import type { History } from './history.ts';

/** What becomes of a game when one of its moves is replaced. */
export interface Amendment {
  /** The moves from the amended one on. Those that stand keep their old numbers here. */
  readonly moves: readonly (NewMove | PastMove)[];
  readonly game: Game;
  /** How many of the later moves stand, and how many are lost. Automatic ones do not count. */
  readonly kept: number;
  readonly lost: number;
  /** The first move that no longer stands. Without a refusal, it is a deal that now needs another player's consent. */
  readonly broken?: { readonly moment: number; readonly refusal?: Refusal };
}

/** The moment after the move that was made at this one. Cars and their run are one move. */
export function endOfMove({ moves }: History, moment: number): number {
  const last = moves.findIndex(({ action }, at) => at >= moment && action.type !== 'attach');
  return last < 0 ? moves.length : last + 1;
}

const needsNewConsent = (game: Game, { action, agreed = [] }: PastMove, had: () => readonly PlayerId[]): boolean =>
  consentTo(game, action).some((player) => !agreed.includes(player) && !had().includes(player));

/** Makes legal actions in place of the move at a moment, and replays the later ones up to the first that is illegal. */
export function amend(history: History, moment: number, actions: readonly Action[], proxy?: PlayerId): Amendment {
  const moves: (NewMove | PastMove)[] = [];
  const game = copyGame(history.positionAt(moment));
  function make(move: NewMove): Refusal | undefined {
    const refusal = play(game, move.action);
    if (!refusal) moves.push(move);
    return refusal;
  }
  for (const action of actions) {
    const agreed = consentTo(game, action);
    make({ action, ...(proxy === undefined ? {} : { proxy }), ...(agreed.length > 0 ? { agreed } : {}) });
  }

  const from = endOfMove(history, moment);
  const later = history.moves.slice(from);
  const counted = (some: readonly PastMove[]) => some.filter(({ automatic }) => !automatic).length;
  for (const [index, past] of later.entries()) {
    for (let due = decision(game)?.automatic; due && !isSameAction(due, past.action); due = decision(game)?.automatic) {
      make({ action: due, automatic: true });
    }
    // Imported games do not say who agreed.
    const unagreed = needsNewConsent(game, past, () => consentTo(history.positionAt(from + index), past.action));
    const refusal = unagreed ? undefined : make(past);
    if (unagreed || (refusal && !wasAutomatic(history, from + index))) {
      const [kept, lost] = [counted(later.slice(0, index)), counted(later.slice(index))];
      return { moves, game, kept, lost, broken: { moment: from + index, refusal } };
    }
  }
  return { moves, game, kept: counted(later), lost: 0 };
}

const wasAutomatic = (history: History, moment: number): boolean =>
  decision(history.positionAt(moment))?.automatic !== undefined;

/** An amendment as the log has it: an undo, the new moves, and one entry for each stretch of moves that stand. */
export function entriesOf(history: History, moment: number, { moves }: Amendment, by: PlayerId): Entry[] {
  const successors = new Map(history.moves.map(({ number }, at) => [number, history.moves[at + 1]?.number]));
  const entries: Entry[] = [];
  let number = history.entry + 1;
  for (const move of moves) {
    const latest = entries.at(-1);
    number++;
    if (!('number' in move)) entries.push({ number, ...move });
    else if (latest && 'repeat' in latest && successors.get(latest.repeat[1]) === move.number) {
      entries[entries.length - 1] = { number, repeat: [latest.repeat[0], move.number] };
    } else entries.push({ number, repeat: [move.number, move.number] });
  }
  const [undoTo, was] = [history.numberAt(moment), history.numberAt(history.length)];
  return [{ number: history.entry + 1, undoTo, by, amends: [was, number] }, ...entries];
}
