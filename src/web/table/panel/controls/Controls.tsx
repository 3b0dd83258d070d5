import { useTranslations } from 'use-intl';
import { BANK, type Choice } from '../../../../engine/index.ts';
import { distinct, ofType } from '../../choices.ts';
import { useDesk, useWords } from '../../context.ts';
import { Bids, FixedPurchases, Trades } from './Companies.tsx';
import { Dividends } from './Dividends.tsx';
import { Hint, Offer } from './Layout.tsx';
import { Acquisition, Payments, StationFates } from './Minors.tsx';
import { makes } from '../pointing.ts';
import { Cities, Hexes } from './Places.tsx';
import { Blocks, Pars, Purchases, Repayment, Sales } from './Shares.tsx';
import { Bankruptcy, Conversion, Discards, TrainPurchases } from './Trains.tsx';

const hasFixedPrice = ({ seller, max }: Choice<'buy-company'>) => seller === BANK || max === 0;

/** The controls for some choices. Those of a kind that come by the dozen share one. */
export function Controls({ choices }: { choices: readonly Choice[] }) {
  const companies = ofType(choices, 'buy-company');
  return (
    <>
      <FixedPurchases choices={companies.filter(hasFixedPrice)} />
      <Purchases choices={ofType(choices, 'buy-share')} />
      <Pars choices={ofType(choices, 'par')} />
      <Bids choices={ofType(choices, 'bid')} />
      <Sales choices={ofType(choices, 'sell-shares')} />
      {distinct(ofType(choices, 'convert-train'), ({ name }) => name).map((choice) => (
        <Conversion key={choice.train} choice={choice} />
      ))}
      <TrainPurchases choices={ofType(choices, 'buy-train')} />
      {choices.map((choice, index) => (
        <Control key={index} choice={choice} />
      ))}
      <Trades choices={companies.filter((choice) => !hasFixedPrice(choice))} />
    </>
  );
}

function Control({ choice }: { choice: Choice }) {
  const t = useTranslations('panel');
  const words = useWords();
  const { choose } = useDesk();
  switch (choice.type) {
    case 'repay':
      return <Repayment choice={choice} />;
    case 'lay-tile':
      return choice.power && <Hint>{t('track')}</Hint>;
    case 'place-station':
      return <Cities choice={choice} />;
    case 'mark-hex':
      return <Hexes choice={choice} />;
    case 'choose':
      return choice.options.map((option) => (
        <Offer
          key={option}
          title={words.option(option)}
          {...makes('choose', option)}
          onClick={() => choose(choice, { option })}
        />
      ));
    case 'dividend':
      return <Dividends choice={choice} />;
    case 'discard-train':
      return <Discards choice={choice} />;
    case 'bankrupt':
      return <Bankruptcy choice={choice} />;
    case 'acquire-minor':
      return <Acquisition choice={choice} />;
    case 'pay-for-minor':
      return <Payments choice={choice} />;
    case 'settle-station':
      return <StationFates choice={choice} />;
    case 'issue':
    case 'redeem':
      return <Blocks choice={choice} />;
    // These share a control above, or have theirs in the run's, the panel's foot or the menu.
    case 'bid':
    case 'buy-company':
    case 'par':
    case 'buy-share':
    case 'sell-shares':
    case 'buy-train':
    case 'convert-train':
    case 'attach':
    case 'run':
    case 'pass':
    case 'end-game':
      return null;
  }
}
