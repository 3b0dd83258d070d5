import { useTranslations } from 'use-intl';
import { isPlayer } from '../../../engine/index.ts';
import { partiesOf, type Order } from '../../../play/index.ts';
import { Segmented, Select, Switch } from '../../../ui/Field.tsx';
import { useViewpoint, useWords } from '../context.ts';
import styles from './Orders.module.css';

interface OrderSettingsProps {
  readonly order: Order;
  readonly onChange: (order: Order) => void;
}

/** What an order does, when it stops, and what can be chosen about it. */
export function OrderSettings({ order, onChange }: OrderSettingsProps) {
  const t = useTranslations('orders');
  const { party } = useWords();
  const { game } = useViewpoint().real.snapshot;
  return (
    <div className={styles.settings}>
      <p>{t(`${order.kind}.about`)}</p>
      {order.kind === 'pass' &&
        (['everyRound', 'regardless'] as const).map((flag) => (
          <Switch
            key={flag}
            label={t(`pass.${flag}`)}
            checked={order[flag]}
            onChange={(on) => onChange({ ...order, [flag]: on })}
          />
        ))}
      {order.kind === 'run' && (
        <Switch
          label={t('run.wholeTurn')}
          checked={order.wholeTurn}
          onChange={(wholeTurn) => onChange({ ...order, wholeTurn })}
        />
      )}
      {order.kind === 'exchange' && (
        <>
          <Select
            label={t('exchange.before')}
            value={order.before}
            options={partiesOf(game).map((value) => ({
              value,
              label: t(isPlayer(value) ? 'exchange.stockTurn' : 'exchange.turn', { party: party(value) }),
            }))}
            onChange={(before) => onChange({ ...order, before })}
          />
          <Segmented
            label={t('exchange.from')}
            value={order.from}
            options={(['ipo', 'pool'] as const).map((value) => ({ value, label: t(`exchange.${value}`) }))}
            onChange={(from) => onChange({ ...order, from })}
          />
        </>
      )}
    </div>
  );
}
