import { createElement, use } from 'react';
import { useTranslations } from 'use-intl';
import { BANK, isSellersOffer, type Choice, type CoreActionType } from '../../../../engine/index.ts';
import { distinct, ofType } from '../../choices.ts';
import { BoardControlContext, useGame } from '../../context.ts';
import { moveViewOf } from '../../../titles/room.ts';
import { Bids, FixedPurchases, Trades } from './Companies.tsx';
import { Dividends } from './Dividends.tsx';
import { Hint } from './Layout.tsx';
import { Cities } from './Places.tsx';
import { Pars, Purchases, Sales } from './Shares.tsx';
import { Bankruptcy, Discards, TrainPurchases } from './Trains.tsx';

const hasFixedPrice = ({ seller, max }: Choice<'buy-company'>) => seller === BANK || max === 0;

/** The controls for some choices. Those of a kind that come by the dozen share one. */
export function Controls({ choices }: { choices: readonly Choice[] }) {
  const game = useGame();
  const companies = ofType(choices, 'buy-company');
  const shown = distinct(choices, (choice) => [
    choice.type,
    moveViewOf(game, choice.type)?.looks?.(choice) ?? choices.indexOf(choice),
  ]);
  const singly = (leading: boolean) =>
    shown.map((choice, index) => {
      const view = moveViewOf(game, choice.type);
      if (Boolean(view?.leads) !== leading) return null;
      return view ? (
        <view.Control key={index} choice={choice} />
      ) : (
        <Control key={index} choice={choice as Choice<CoreActionType>} />
      );
    });
  return (
    <>
      {singly(true)}
      <FixedPurchases choices={companies.filter(hasFixedPrice)} />
      <Purchases choices={ofType(choices, 'buy-share')} />
      <Pars choices={ofType(choices, 'par')} />
      <Bids choices={ofType(choices, 'bid')} />
      <Sales choices={ofType(choices, 'sell-shares')} />
      <TrainPurchases choices={ofType(choices, 'buy-train')} />
      {singly(false)}
      <Trades choices={companies.filter((choice) => !hasFixedPrice(choice) && !isSellersOffer(game, choice))} />
      <Trades choices={companies.filter((choice) => isSellersOffer(game, choice))} selling />
    </>
  );
}

function Control({ choice }: { choice: Choice<CoreActionType> }) {
  const t = useTranslations('panel');
  const boardControl = use(BoardControlContext);
  switch (choice.type) {
    case 'lay-tile':
      return choice.power && !choice.consent && <Hint>{t('track')}</Hint>;
    case 'place-station':
      return <Cities choice={choice} />;
    case 'dividend':
      return <Dividends choice={choice} />;
    case 'discard-train':
      return <Discards choice={choice} />;
    case 'bankrupt':
      return <Bankruptcy choice={choice} />;
    case 'pay-track':
    case 'pay-station':
    case 'declare-run':
    case 'answer':
    case 'use-private':
    case 'correct':
      return boardControl && createElement(boardControl, { choice });
    // These share a control above, or have theirs in the run's, the panel's foot or the menu.
    case 'bid':
    case 'buy-company':
    case 'par':
    case 'buy-share':
    case 'sell-shares':
    case 'buy-train':
    case 'attach':
    case 'run':
    case 'pass':
    case 'end-game':
      return null;
  }
}
