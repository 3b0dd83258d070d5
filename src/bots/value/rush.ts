import { marketOrder, titleOf, type Corporation, type CorporationId, type Game } from '../../engine/index.ts';
import { knowledgeOf, traitsOf } from '../knowledge.ts';
import type { Weights } from '../weights.ts';
import type { Calendar } from './calendar.ts';
import { rosterOf } from './roster.ts';

/** How far a corporation's turn in the current round has got. */
export type Stage = 'run' | 'trains' | 'done';

/** One way in which the trains may go. */
export interface Rush {
  /** The cards sold before a corporation's next turn and before each later one. */
  soldBefore(corporation: CorporationId): readonly number[];
}

/** The slow, the usual and the fast game: the pace, and how readily a corporation with cash and room buys. */
const TEMPOS = [
  { pace: 0.6, eagerness: 0.3 },
  { pace: 1, eagerness: 0.65 },
  { pace: 1.5, eagerness: 1 },
];

/** The rounds' worth of trains that corporations still to be started add to the next round. */
const NEWCOMERS = 0.3;
/** The turns that are walked through, and the part of the usual pace that nobody is forced to. */
const WALKED = 3;
const DRIFT = 0.6;

/** `stage` is that of the operating corporation. */
export function stageOf(game: Game, { id }: Corporation, stage: Stage): Stage {
  const { round } = game;
  if (round.kind !== 'operating') return 'run';
  const place = round.order.indexOf(id);
  if (place === round.index) return stage;
  return place > round.index ? 'run' : 'done';
}

/** The floated corporations, in the order in which they next get to buy trains. */
function queueOf(game: Game, stage: Stage): [Corporation[], Corporation[]] {
  const order = marketOrder(game);
  const { round } = game;
  if (round.kind !== 'operating') return [[], order];
  const waiting = order.filter((corporation) => stageOf(game, corporation, stage) !== 'done');
  waiting.sort((a, b) => round.order.indexOf(a.id) - round.order.indexOf(b.id));
  return [waiting, order.filter((corporation) => !waiting.includes(corporation))];
}

/**
 * Walks round the corporations for the next few turns, to see who must buy and who can. One purchase that rusts a
 * generation sets off many more. After that, trains go at the title's pace.
 */
export function rushesOf(game: Game, stage: Stage, calendar: Calendar, weights: Weights): Rush[] {
  const roster = rosterOf(game);
  const { phases } = titleOf(game);
  const [thisRound, nextRound] = queueOf(game, stage);
  const queue = [...thisRound, ...nextRound];
  const fleets = queue.map((corporation) =>
    roster.fleet(corporation).flatMap(({ extra, rustsAfter }) => (extra ? [] : rustsAfter)),
  );
  const firstRound = game.round.kind === 'operating' ? 1 : 0;

  return TEMPOS.map(({ pace, eagerness }) => {
    let sold = roster.sold(game);
    const buyers = queue.map(({ cash, kind }, place) => ({
      cash,
      kind,
      most: traitsOf(game, { kind }).trainsATurn,
      fleet: fleets[place] ?? [],
      sales: [] as number[],
    }));
    const starts: number[] = [];
    for (let turn = 0; turn < WALKED; turn++) {
      starts.push(sold);
      buyers.forEach((buyer, place) => {
        const round = firstRound + turn;
        if (place === thisRound.length && (round === 0 || calendar[round]?.set !== calendar[round - 1]?.set)) {
          sold +=
            knowledgeOf(game).exports?.(
              game,
              round === 0,
              roster.pileAt(sold).start + roster.pileAt(sold).count - sold,
            ) ?? 0;
          if (round > 0) sold = roster.after(sold, NEWCOMERS * pace);
        }
        if (turn > 0) sold = roster.after(sold, (DRIFT * pace * weights.pace) / queue.length);
        buyer.sales.push(Math.floor(sold));
        let trains = 0;
        for (const rustsAfter of buyer.fleet) if (Math.floor(sold) <= rustsAfter) trains++;
        const limit = phases[Math.max(game.phase, roster.phaseAt(sold))]?.trainLimit[buyer.kind] ?? 0;
        for (; trains < Math.min(limit, turn > 0 ? 1 : buyer.most); trains++) {
          const { sides } = roster.pileAt(sold);
          if (trains > 0 && buyer.cash < sides[0].price) break;
          buyer.cash -= sides[0].price;
          if (trains === 0) buyer.fleet = [...buyer.fleet, sides[0].rustsAfter];
          sold += trains === 0 ? 1 : eagerness / trains;
        }
      });
      if (queue.length === 0) sold = roster.after(sold, pace);
    }
    const later = [sold];
    for (let round = WALKED; round <= calendar.length; round++)
      later.push(roster.after(later.at(-1) ?? 0, pace * weights.pace));
    starts.push(sold);

    return {
      soldBefore(corporation) {
        const place = queue.findIndex(({ id }) => id === corporation);
        const part = place < 0 ? 0.5 : place / queue.length;
        const between = (marks: readonly number[], turn: number) =>
          Math.floor((marks[turn] ?? 0) * (1 - part) + (marks[turn + 1] ?? 0) * part);
        const sales = buyers[place]?.sales ?? starts.slice(1).map((_, turn) => between(starts, turn));
        while (sales.length < calendar.length) sales.push(between(later, sales.length - WALKED));
        return sales;
      },
    };
  });
}
