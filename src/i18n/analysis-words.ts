import {
  roundAt,
  verdictOf,
  type Chronicle,
  type LedgerEntry,
  type Line,
  type RoundRecord,
  type RunRecord,
} from '../analysis/index.ts';
import { BANK, must, phaseOf, type Account, type Action } from '../engine/index.ts';
import { wordMove } from './advise.ts';
import type { Language } from './messages.ts';
import { narrate } from './narrate.ts';
import { titleName } from './listings.ts';
import { wordsFor } from './words.ts';

const MOST_LINES_OF_A_MOVE = 4;

/** How the analysis of one game speaks, on the page, in a file and in a terminal. */
export function wordingFor(chronicle: Chronicle, language: Language) {
  const { game, rounds } = chronicle;
  const words = wordsFor(game, language);
  const { t } = words;
  const { locale } = language;
  const percent = new Intl.NumberFormat(locale, { style: 'percent' });
  const roundName = ({ round, ...figures }: RoundRecord['name']) => t(`common.shortRound.${round}`, figures);
  const round = (index: number) => roundName(must(rounds[index]).name);
  const title = titleName(t, game.setup.title);

  function headline(): { verdict: string; setting: string; edge?: string } {
    const { leaders, lead } = verdictOf(chronicle);
    const figures = { title, round: round(rounds.length - 1), phase: phaseOf(game).name };
    const setting = game.ending
      ? t('analysis.result.over', { ...figures, ending: t(`endings.${game.ending}`) })
      : t('analysis.result.running', figures);
    if (!lead) {
      const names = new Intl.ListFormat(locale).format(leaders.map(words.party));
      const verdict = game.ending
        ? t('analysis.result.won', { count: leaders.length, names })
        : t('analysis.result.level');
      return { verdict, setting };
    }
    const name = words.party(must(leaders[0]));
    return {
      verdict: t(`analysis.result.${game.ending ? 'wonBy' : 'leadsBy'}`, { name, margin: lead.margin }),
      setting,
      edge: t('analysis.result.edge', { name, rival: words.party(lead.rival), amount: lead.edge, source: lead.source }),
    };
  }

  /** The log is silent on some moves, or tells only of a later step's outcome. */
  function untold(action: Action): string | undefined {
    const who = words.party(action.by);
    if (action.type === 'pass' && typeof action.by === 'string') {
      return t('analysis.passes', { who, step: t(`steps.${action.step}.name`) });
    }
    const isPartial = action.type === 'dividend' && action.train !== undefined;
    const isUntold = action.type === 'attach' || words.room.untoldMoves?.includes(action.type);
    return isPartial || isUntold ? `${who}: ${wordMove(words, game, action)}` : undefined;
  }

  /** A move, and the weightiest of what followed from it. */
  function move({ actions, events }: Pick<Line, 'actions' | 'events'>): string[] {
    const action = must(actions.at(-1));
    const lines = narrate(events, words).filter(({ event }) => !words.room.asides?.includes(event.type));
    const passed = lines.find(({ event }) => event.type === 'passed' && event.by === action.by)?.text;
    const who = words.party(action.by);
    const first = untold(action) ?? (action.type === 'pass' ? (passed ?? t('time.endsTurn', { who })) : undefined);
    const rest = lines.filter(({ tone }) => tone === 'move' || tone === 'milestone').map(({ text }) => text);
    return [...(first ? [first] : []), ...rest].slice(0, MOST_LINES_OF_A_MOVE);
  }

  return {
    ...words,
    locale,
    title,
    roundName,
    round,
    headline,
    percent: (share: number) => percent.format(share),
    signed: (amount: number) => (amount > 0 ? '+' : '') + words.money(amount),
    account: (account: Account) => (account === BANK ? t('analysis.money.bank') : words.party(account)),
    moment: (moment: number) => t('analysis.chart.move', { round: round(roundAt(chronicle, moment)), move: moment }),
    /** The move that is made at a moment. */
    moveAt: (moment: number) =>
      t('analysis.chart.move', { round: round(roundAt(chronicle, moment)), move: moment + 1 }),
    run: (run: RunRecord) =>
      t('analysis.runs.name', { corporation: words.corporation(run.corporation), round: round(run.round) }),
    subject({ subject }: LedgerEntry): string {
      if (!subject) return '';
      if ('train' in subject) return t('analysis.ledger.train', { name: subject.train });
      if ('hex' in subject) return words.hex(subject.hex);
      return 'company' in subject ? words.company(subject.company) : words.corporation(subject.corporation);
    },
    move,
  };
}

export type Wording = ReturnType<typeof wordingFor>;
