import { Fragment } from 'react';
import { useTranslations } from 'use-intl';
import { apply, BANK, corporationOf, decision } from '../../../engine/index.ts';
import type { Action, Choice, CorporationId, Game } from '../../../engine/index.ts';
import {
  about,
  actionOf,
  describeEffects,
  effectsOf,
  Lines,
  makes,
  Marker,
  Offer,
  ofType,
} from '../../../web/titles/kit.ts';
import { useDesk, useGame, useWords, type Effect } from '../../../web/titles/kit.ts';
import type { MinorPayment } from '../rules/vocabulary.ts';

/** Says what a way of paying gives a minor's owner. */
function usePaymentText() {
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
      {...makes('acquire-minor', minor)}
      {...about({ corporation: minor })}
      onClick={() => choose(choice, { minor })}
    />
  );
}

/** Nothing changes hands until the station is settled too, and any fate of it will do to see what does. */
function effectsOfPaying(game: Game, payment: Action): Effect[] {
  const paid = apply(game, payment);
  if (!paid.ok) return [];
  const [choice] = ofType(decision(paid.game)?.choices ?? [], 'settle-station');
  const fate = choice?.fates[0];
  return choice && fate ? effectsOf(paid.game, actionOf(choice, { fate })) : [];
}

export function Payments({ choice }: { choice: Choice<'pay-for-minor'> }) {
  const t = useTranslations('panel.minor');
  const { choose } = useDesk();
  const paymentText = usePaymentText();
  const words = useWords();
  const game = useGame();
  return choice.ways.map((way) => (
    <Fragment key={way.shares}>
      <Offer
        {...makes('pay-for-minor', way.shares)}
        title={t('payment', { shares: way.shares })}
        details={[paymentText(choice.minor, way)]}
        onClick={() => choose(choice, { shares: way.shares })}
      />
      <Lines lines={describeEffects(words, game, effectsOfPaying(game, actionOf(choice, { shares: way.shares })))} />
    </Fragment>
  ));
}

export function StationFates({ choice }: { choice: Choice<'settle-station'> }) {
  const t = useTranslations('panel.minor');
  const { choose } = useDesk();
  return choice.fates.map((fate) => (
    <Offer
      key={fate}
      {...makes('settle-station', fate)}
      title={t(fate)}
      details={[t(`${fate}About`)]}
      onClick={() => choose(choice, { fate })}
    />
  ));
}

export function AcquisitionTerms({ choice: { by, minor, price, ways } }: { choice: Choice<'acquire-minor'> }) {
  const { t, party } = useWords();
  const paymentText = usePaymentText();
  return (
    <>
      <p>{t('panel.consent.minor', { buyer: party(by), minor: party(minor), price })}</p>
      <ul>
        {ways.map((way) => (
          <li key={way.shares}>{paymentText(minor, way)}</li>
        ))}
      </ul>
    </>
  );
}

export function PaymentTerms({ choice, action }: { choice: Choice<'pay-for-minor'>; action: Action<'pay-for-minor'> }) {
  const { t, party } = useWords();
  const paymentText = usePaymentText();
  const way = choice.ways.find(({ shares }) => shares === action.shares);
  return (
    <>
      <p>{t('panel.consent.payment', { buyer: party(choice.by), minor: party(choice.minor) })}</p>
      <p>{way && paymentText(choice.minor, way)}</p>
    </>
  );
}
