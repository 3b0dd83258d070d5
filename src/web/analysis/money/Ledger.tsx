import { useState } from 'react';
import type { LedgerEntry } from '../../../analysis/index.ts';
import { downloadFile, fileNameOf } from '../../download.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Figures } from '../../../report/Figures.tsx';
import parts from '../../../report/parts.module.css';
import { useStudy } from '../../../report/study.ts';
import { useStudiedGame } from '../studied-game.ts';

const FIRST_ROWS = 12;
const MORE_ROWS = 100;

export function Ledger({ entries }: { entries: readonly LedgerEntry[] }) {
  const { words, linkTo } = useStudy();
  const { save } = useStudiedGame();
  const { t, account } = words;
  const [shown, setShown] = useState(FIRST_ROWS);
  const amount = entries.reduce((sum, entry) => sum + entry.amount, 0);
  const download = async () => {
    const { entriesCsv } = await import('../../../i18n/ledger-csv.ts');
    downloadFile(`${fileNameOf(save)}-ledger.csv`, new Blob([entriesCsv(entries, words)], { type: 'text/csv' }));
  };
  const payment = (entry: LedgerEntry) => (
    <>
      {account(entry.payer)} → {account(entry.payee)}
      <small>{[t(`analysis.reasons.${entry.reason}`), words.subject(entry)].filter(Boolean).join(' · ')}</small>
    </>
  );
  return (
    <Card
      heading={t('analysis.ledger.heading')}
      actions={
        <Button small onClick={() => void download()}>
          {t('analysis.ledger.csv')}
        </Button>
      }
    >
      <p className={parts.about} role="status">
        {t('analysis.ledger.count', { count: entries.length, amount })}
      </p>
      <Figures
        label={t('analysis.ledger.heading')}
        rows={entries.slice(0, shown)}
        columns={[
          { heading: t('analysis.ledger.payment'), cell: payment },
          {
            heading: t('analysis.ledger.round'),
            cell: ({ moment, round }) => linkTo(moment, words.round(round)),
            isNumber: true,
          },
          { heading: t('analysis.ledger.amount'), cell: (entry) => words.money(entry.amount), isNumber: true },
        ]}
      />
      {shown < entries.length && (
        <Button onClick={() => setShown(shown + MORE_ROWS)}>{t('analysis.ledger.more')}</Button>
      )}
    </Card>
  );
}
