import { play, startGame, type GameEvent } from '../engine/index.ts';
import { liveMoves, type Departure, type Save } from '../records/index.ts';
import { narrate } from './narrate.ts';
import { titleName } from './listings.ts';
import { type Words } from './words.ts';

/** A name may hold anything, and must not start a line of its own. */
const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]/gu, ' ');

function linesOf(events: readonly GameEvent[], words: Words): string[] {
  const texts = new Map(narrate(events, words).map((line) => [line.event, line]));
  return events.flatMap((event) => {
    if (event.type === 'round-began') return ['', `== ${words.t(`common.round.${event.round}`, event)} ==`];
    const line = texts.get(event);
    return line ? [(line.tone === 'turn' ? '' : '  ') + oneLine(line.text)] : [];
  });
}

/** A game's whole log as plain text. */
export function transcriptOf(save: Save, words: Words): string {
  const { title, players } = save.setup;
  const game = startGame(save.setup);
  const lines = [oneLine(`${titleName(words.t, title)}: ${words.list(players)}`), ...linesOf(game.events, words)];
  for (const { action } of liveMoves(save.log)) {
    play(game, action, true);
    lines.push(...linesOf(game.events, words));
  }
  return `${lines.join('\n')}\n`;
}

/** Names the first move that 18xx.games would treat differently. */
export function explainDeparture({ moment, action, events }: Departure, words: Words): string {
  const [line] = narrate(events, words).filter(({ tone }) => tone !== 'turn');
  return words.t('exchange.out.departure', { moment, move: line?.text ?? words.party(action.by) });
}
