import { formatCsv } from '../analysis/csv.ts';
import { chronicleOf } from '../analysis/chronicle.ts';
import type { LedgerEntry } from '../analysis/index.ts';
import { storyOf } from '../analysis/replay.ts';
import type { Language } from './messages.ts';
import type { Save } from '../records/index.ts';
import { wordingFor, type Wording } from './analysis-words.ts';

const COLUMNS = ['move', 'round', 'payer', 'payee', 'amount', 'reason', 'subject'] as const;

export function entriesCsv(entries: readonly LedgerEntry[], words: Wording): string {
  const { t, round, account } = words;
  return formatCsv([
    COLUMNS.map((column) => t(`analysis.ledger.${column}`)),
    ...entries.map((entry) => [
      entry.moment,
      round(entry.round),
      account(entry.payer),
      account(entry.payee),
      entry.amount,
      t(`analysis.reasons.${entry.reason}`),
      words.subject(entry),
    ]),
  ]);
}

/** Every payment of a game. */
export function ledgerCsv(save: Save, language: Language): string {
  const chronicle = chronicleOf(storyOf(save));
  return entriesCsv(chronicle.ledger, wordingFor(chronicle, language));
}
