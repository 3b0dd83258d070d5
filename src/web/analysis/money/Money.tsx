import { balancesIn, entriesIn, flowsOf, type Flow } from '../../../analysis/index.ts';
import { Card } from '../../../ui/Card.tsx';
import { Select } from '../../../ui/Field.tsx';
import { kindsIn, startedCharters } from '../../../report/charts/series.ts';
import parts from '../../../report/parts.module.css';
import { useQuery } from '../query.ts';
import { useStudy } from '../../../report/study.ts';
import { Balances } from '../../../report/Balances.tsx';
import { diagramOfAll, diagramOfOne } from './diagram.ts';
import { FlowDiagram } from './FlowDiagram.tsx';
import { Ledger } from './Ledger.tsx';
import styles from './money.module.css';
import { groupsOf, groupOfOne } from '../../../report/account-groups.ts';

export function Money() {
  const study = useStudy();
  const { chronicle, words } = study;
  const { t } = words;
  const query = useQuery();
  const last = chronicle.rounds.length - 1;
  const from = query.number('from', last) ?? 0;
  const to = Math.max(from, query.number('to', last) ?? last);

  const entries = entriesIn(chronicle, { from, to });
  const balances = balancesIn(chronicle, { from, to });
  const flows = flowsOf(entries);
  const groups = groupsOf(study);
  const lumped = kindsIn(chronicle)
    .slice(1)
    .flatMap((kind) => startedCharters(chronicle, kind))
    .map(({ id }) => groupOfOne(study, id));
  const accounts = [...groups, ...lumped].filter(({ has }) => balances.some(({ account }) => has(account)));
  const group = accounts.find(({ key }) => key === query.text('account'));
  const concerns = ({ payer, payee }: Flow) => !group || group.has(payer) || group.has(payee);
  const reasons = [...new Set(flows.filter(concerns).map((flow) => flow.reason))];
  const reason = reasons.find((each) => each === query.text('for'));
  const isFor = (flow: Flow) => !reason || flow.reason === reason;
  const diagram = group ? diagramOfOne(flows, group, balances, words) : diagramOfAll(flows.filter(isFor), groups);

  const rounds = chronicle.rounds.map((_, index) => ({ value: index, label: words.round(index) }));
  return (
    <div className={parts.stack}>
      <Card heading={t('analysis.money.heading')}>
        <div className={styles.filters}>
          <Select
            label={t('analysis.money.from')}
            value={from}
            options={rounds}
            onChange={(round) => query.set({ from: round })}
          />
          <Select
            label={t('analysis.money.to')}
            value={to}
            options={rounds}
            onChange={(round) => query.set({ from: Math.min(from, round), to: round })}
          />
          <Select
            label={t('analysis.money.account')}
            value={group?.key ?? ''}
            options={[
              { value: '', label: t('analysis.money.everybody') },
              ...accounts.map(({ key, name }) => ({ value: key, label: name })),
            ]}
            onChange={(account) => query.set({ account })}
          />
          <Select
            label={t('analysis.money.reason')}
            value={reason ?? ''}
            options={[
              { value: '', label: t('analysis.money.anything') },
              ...reasons.map((value) => ({ value, label: t(`analysis.reasons.${value}`) })),
            ]}
            onChange={(chosen) => query.set({ for: chosen })}
          />
        </div>
        <p className={parts.about}>
          {group ? t('analysis.money.aboutOne', { name: group.name }) : t('analysis.money.about')}
        </p>
        {diagram.links.length > 0 && (
          <FlowDiagram
            diagram={diagram}
            onNarrow={(narrowing) => query.set(group ? { for: narrowing.reason } : { account: narrowing.account })}
          />
        )}
      </Card>
      <div className={parts.pairs}>
        <Balances balances={balances} />
        <Ledger key={[from, to, group?.key, reason].join()} entries={entries.filter(concerns).filter(isFor)} />
      </div>
    </div>
  );
}
