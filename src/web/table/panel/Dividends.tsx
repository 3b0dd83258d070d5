import { useTranslations } from 'use-intl';
import { operating, type Choice } from '../../../engine/index.ts';
import { useDesk, useGame } from '../context.ts';
import { Folded, Group, Offer, Row } from './Layout.tsx';

export function Dividends({ choice }: { choice: Choice<'dividend'> }) {
  const t = useTranslations('panel.dividend');
  const { choose } = useDesk();
  const { cell, trains } = operating(useGame());
  const { revenue, train } = choice;
  const apart = trains.find(({ id }) => id === train);
  const from = cell?.price ?? 0;
  const offers = (
    <Row>
      {choice.offers.map(({ kind, perShare, kept, cell: { price: to } }) => (
        <Offer
          key={kind}
          title={t(kind)}
          details={[
            perShare > 0 && t('perShare', { amount: perShare }),
            kept > 0 && t('kept', { amount: kept }),
            // Where the price goes is open until the main choice is made.
            !apart && t(to === from ? 'samePrice' : 'price', { from, to }),
          ]}
          onClick={() => choose(choice, train === undefined ? { kind } : { kind, train })}
        />
      ))}
    </Row>
  );
  if (apart) return <Folded heading={t('separate', { train: apart.name, revenue })}>{offers}</Folded>;
  return <Group heading={t('heading', { revenue })}>{offers}</Group>;
}
