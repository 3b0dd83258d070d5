import { memo, useState } from 'react';
import { charterOf, type GameEvent } from '../../../engine/index.ts';
import { narrate, type Line } from '../../../i18n/narrate.ts';
import type { Words } from '../../../i18n/words.ts';
import type { History, PastMove } from '../../../play/index.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { about, type Thing } from '../../../ui/pointing.ts';
import { hasWorkings, Workings } from '../panel/consequences/Workings.tsx';
import styles from './Log.module.css';

interface PassageProps {
  readonly history: History;
  readonly moment: number;
  readonly move: PastMove | undefined;
  readonly events: readonly GameEvent[];
  readonly words: Words;
  readonly current: boolean;
}

/** Who or what made a move, where it was not simply its player. */
function marksOf({ via, proxy, player, agreed = [] }: PastMove, { t, party, list }: Words): string[] {
  return [
    via && t(`time.log.${via}`),
    proxy !== undefined && t('time.log.proxy', { proxy: party(proxy), player: party(player) }),
    agreed.length > 0 && t('time.log.agreed', { players: list(agreed.map(party)) }),
  ].filter((mark) => typeof mark === 'string');
}

/** The line that tells of the move itself, as against what it set off. */
function ownLine({ action }: PastMove, lines: readonly Line[]): Line | undefined {
  if (action.type === 'pass') return lines.find(({ event }) => event.type === 'passed' && event.by === action.by);
  return lines.find(({ tone }) => tone === 'move') ?? lines[0];
}

const thingsIn = (event: GameEvent): Thing[] => [
  ...('corporation' in event && event.corporation ? [{ corporation: event.corporation }] : []),
  ...('company' in event && event.company ? [{ company: event.company }] : []),
  ...('hex' in event ? [{ hex: event.hex }] : []),
];

/** The log's lines for one move. */
export const Passage = memo(function Passage({ history, moment, move, events, words, current }: PassageProps) {
  const [opened, open] = useState<GameEvent>();
  const lines = narrate(events, words);
  const marked = move && ownLine(move, lines);
  const colorOf = (event: GameEvent) => {
    if (event.type !== 'turn-began') return undefined;
    const { kind, color, textColor } = charterOf(history.positionAt(history.length), event.corporation);
    return { borderColor: kind === 'major' ? color : textColor };
  };
  return lines.map((line, index) => (
    <li key={index} className={styles[line.tone]}>
      <button
        type="button"
        value={moment}
        tabIndex={-1}
        style={colorOf(line.event)}
        aria-current={current ? 'step' : undefined}
      >
        <span {...(thingsIn(line.event).length > 0 && about(...thingsIn(line.event)))}>{line.text}</span>
        {move && line === marked && marksOf(move, words).map((mark) => <small key={mark}> {mark}</small>)}
      </button>
      {hasWorkings(line.event, words) && (
        <button
          type="button"
          tabIndex={-1}
          className={styles.why}
          aria-label={words.t('time.log.workings', { line: line.text })}
          aria-expanded={opened === line.event}
          onClick={() => open(opened === line.event ? undefined : line.event)}
        >
          <Icon name="info" size={14} />
        </button>
      )}
      {opened === line.event && (
        <div className={styles.workings}>
          <Workings history={history} moment={moment} event={line.event} />
        </div>
      )}
    </li>
  ));
});
