import { awaitedPlayer, phaseOf, worth, type Game } from '../../engine/index.ts';
import { holdsPlay, isChosen, type Match } from '../../play/index.ts';
import { noteStarter } from '../results/starters.ts';
import { isPlayedByBots, type GameRecord } from './record.ts';
import { setClocks } from './timekeeping.ts';

export const progressOf = (game: Game): GameRecord['progress'] => ({
  round: game.round.kind,
  stockRound: game.stockRound,
  operatingRound: game.round.kind === 'operating' ? game.round.number : null,
  phase: phaseOf(game).name,
});

/** A vote on help or on ending the game does not stop play, so it costs no time. */
function holdingUp({ state: { proposals }, game }: Match): readonly number[] {
  const holding = proposals.filter(holdsPlay);
  if (holding.length > 0) return holding.flatMap(({ waitingFor }) => waitingFor);
  return game.ending ? [] : [awaitedPlayer(game)];
}

export const entriesAfter = ({ log }: Match, known: number) =>
  log.slice(log.findLastIndex(({ number }) => number <= known) + 1);

/** Copies into a record what the lobby, the clocks and the server's own work must know of its match without a replay. */
export function follow(record: GameRecord, match: Match, uptime: number, botPaceMs: number): void {
  const { game, state } = match;
  const added = entriesAfter(match, record.entry);
  const moved = 'action' in (added.at(-1) ?? {});
  if (added.some((entry) => !('action' in entry) || isChosen(entry))) record.votes = [];
  record.play = state;
  record.entry = match.entry;
  record.progress = progressOf(game);
  record.status = game.ending ? 'finished' : 'running';
  record.finishedAt = game.ending ? (record.finishedAt ?? uptime) : null;
  record.scores = game.ending ? game.players.map(({ id }) => worth(game, id)) : null;
  record.cutShort = game.ending === 'agreement' && Boolean(state.closing);
  record.ranOut ||= state.runningOut;
  record.awaited = game.ending ? [] : match.waitingFor;
  record.seats.forEach((seat, player) => {
    const bot = state.seats[player]?.bot ?? null;
    seat.bot = bot === 'random' ? 'novice' : bot;
    noteStarter(seat);
  });
  const due = record.paused && isPlayedByBots(record) ? undefined : match.due;
  if (due?.key !== record.task?.key) {
    const pause = due?.kind === 'move' && !state.runningOut ? botPaceMs : 0;
    record.task = due ? { key: due.key, at: uptime + pause } : null;
  }
  const running = holdingUp(match).filter((player) => record.awaited.includes(player));
  setClocks(record, running, moved, uptime);
}
