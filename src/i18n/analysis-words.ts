import { roundAt, verdictOf, type Chronicle, type LedgerEntry, type RoundRecord, type RunRecord } from '../analysis/index.ts';
import { BANK, must, phaseOf, type Account, type GameEvent } from '../engine/index.ts';
import type { Translate } from './messages.ts';
import { narrate } from './narrate.ts';
import { titleName, wordsFor } from './words.ts';

const MOST_LINES_OF_A_MOVE = 4;

/** How the analysis of one game speaks, on the page, in a file and in a terminal. */
export function wordingFor(chronicle: Chronicle, t: Translate, locale: string) {
  const { game, rounds } = chronicle;
  const words = wordsFor(game, t, locale);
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
      const verdict = game.ending ? t('analysis.result.won', { count: leaders.length, names }) : t('analysis.result.level');
      return { verdict, setting };
    }
    const name = words.party(must(leaders[0]));
    return {
      verdict: t(`analysis.result.${game.ending ? 'wonBy' : 'leadsBy'}`, { name, margin: lead.margin }),
      setting,
      edge: t('analysis.result.edge', { name, rival: words.party(lead.rival), amount: lead.edge, source: lead.source }),
    };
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
    run: (run: RunRecord) =>
      t('analysis.runs.name', { corporation: words.corporation(run.corporation), round: round(run.round) }),
    subject({ subject }: LedgerEntry): string {
      if (!subject) return '';
      if ('train' in subject) return t('analysis.ledger.train', { name: subject.train });
      if ('hex' in subject) return words.hex(subject.hex);
      return 'company' in subject ? words.company(subject.company) : words.corporation(subject.corporation);
    },
    /** The log's first line for a move, and the weightiest of those that follow from it. */
    move: (events: readonly GameEvent[]): string[] =>
      narrate(events, words)
        .filter(({ event }) => event.type !== 'payment' || event.reason === 'repayment')
        .filter(({ tone }, index) => index === 0 || tone === 'move' || tone === 'milestone')
        .slice(0, MOST_LINES_OF_A_MOVE)
        .map(({ text }) => text),
  };
}

export type Wording = ReturnType<typeof wordingFor>;
