import type { Balance } from '../analysis/index.ts';
import { Card } from '../ui/Card.tsx';
import { Figures } from './Figures.tsx';
import { useStudy } from './study.ts';
import { balanceOf, groupsOf } from './account-groups.ts';

const FIGURES = ['opening', 'received', 'paid', 'closing'] as const;

export function Balances({ balances }: { balances: readonly Balance[] }) {
  const study = useStudy();
  const { t, money } = study.words;
  const rows = groupsOf(study)
    .filter((group) => balances.some(({ account }) => group.has(account)))
    .map((group) => ({ name: group.name, ...balanceOf(group, balances) }));
  return (
    <Card heading={t('analysis.money.balances')}>
      <Figures
        label={t('analysis.money.balances')}
        rows={rows}
        columns={[
          { heading: t('analysis.money.account'), cell: ({ name }) => name, total: t('analysis.total') },
          ...FIGURES.map((figure) => ({
            heading: t(`analysis.money.${figure}`),
            cell: (row: (typeof rows)[number]) => money(row[figure]),
            total: money(rows.reduce((sum, row) => sum + row[figure], 0)),
            isNumber: true as const,
          })),
        ]}
      />
    </Card>
  );
}
