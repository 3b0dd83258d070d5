import { useTranslations } from 'use-intl';
import { BANK, corporationOf, type Choice, type CorporationId, type MinorPayment } from '../../../engine/index.ts';
import { useDesk, useGame, useWords } from '../context.ts';
import { Marker } from '../views/Badges.tsx';
import { Offer } from './Layout.tsx';

/** Says what a way of paying gives a minor's owner. */
export function usePaymentText() {
  const t = useTranslations('panel.minor');
  const { party } = useWords();
  const game = useGame();
  return (minor: CorporationId, { shares, cash }: MinorPayment) => {
    const { president } = corporationOf(game, minor);
    return t(cash < 0 ? 'pays' : 'gets', { owner: party(president ?? BANK), shares, cash: Math.abs(cash) });
  };
}

export function Acquisition({ choice }: { choice: Choice<'acquire-minor'> }) {
  const t = useTranslations('panel.minor');
  const { party, list } = useWords();
  const { choose } = useDesk();
  const paymentText = usePaymentText();
  const { minor, price, fromBox, ways } = choice;
  const { cash, trains } = corporationOf(useGame(), minor);
  const brings = t('brings', { cash, count: trains.length, trains: list(trains.map(({ name }) => name)) });
  return (
    <Offer
      mark={<Marker id={minor} size={30} />}
      title={t('acquire', { minor: party(minor), price })}
      details={fromBox ? [t('fromBox')] : [brings, ...ways.map((way) => paymentText(minor, way))]}
      onClick={() => choose(choice, { minor })}
    />
  );
}

export function Payments({ choice }: { choice: Choice<'pay-for-minor'> }) {
  const t = useTranslations('panel.minor');
  const { choose } = useDesk();
  const paymentText = usePaymentText();
  return choice.ways.map((way) => (
    <Offer
      key={way.shares}
      title={t('payment', { shares: way.shares })}
      details={[paymentText(choice.minor, way)]}
      onClick={() => choose(choice, { shares: way.shares })}
    />
  ));
}

export function StationFates({ choice }: { choice: Choice<'settle-station'> }) {
  const t = useTranslations('panel.minor');
  const { choose } = useDesk();
  return choice.fates.map((fate) => (
    <Offer key={fate} title={t(fate)} details={[t(`${fate}About`)]} onClick={() => choose(choice, { fate })} />
  ));
}
