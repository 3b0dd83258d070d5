import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { BANK, cardOf, type Choice } from '../../../../engine/index.ts';
import { Button } from '../../../../ui/Button.tsx';
import { about } from '../../../../ui/pointing.ts';
import { useDesk, useGame, useWords } from '../../context.ts';
import { CompanyBadge } from '../../views/Badges.tsx';
import { mainMoveOf } from '../../../titles/room.ts';
import { AmountForm } from './AmountForm.tsx';
import { Folded, Grid, Group, Hint, Offer, Row } from './Layout.tsx';
import { makes } from '../pointing.ts';

export function Bids({ choices }: { choices: readonly Choice<'bid'>[] }) {
  const t = useTranslations('panel.bid');
  const words = useWords();
  const game = useGame();
  const { lot, selectLot, choose } = useDesk();
  const chosen = choices.length === 1 ? choices[0] : choices.find(({ company }) => company === lot);
  if (choices.length === 0) return null;
  return (
    <Group heading={t('heading')}>
      <Grid>
        {choices.map((choice) => (
          <Button
            key={choice.company}
            aria-label={t('pick', { company: words.company(choice.company), min: choice.min })}
            title={cardOf(game, choice.company).name}
            aria-pressed={choice === chosen}
            {...makes('bid', choice.company)}
            {...about({ company: choice.company })}
            onClick={() => selectLot(choice.company)}
          >
            <CompanyBadge id={choice.company} />
            {words.money(choice.min)}
          </Button>
        ))}
      </Grid>
      {chosen && (
        <AmountForm
          key={chosen.company}
          label={t('amount', { company: words.company(chosen.company) })}
          range={chosen}
          move={['bid', chosen.company, 'amount']}
          submit={t('submit')}
          onSubmit={(price) => choose(chosen, { company: chosen.company, price })}
        />
      )}
    </Group>
  );
}

export function FixedPurchases({ choices }: { choices: readonly Choice<'buy-company'>[] }) {
  const t = useTranslations('panel.company');
  const words = useWords();
  const { choose } = useDesk();
  return choices.map((choice) => {
    const { company, seller, min: price } = choice;
    return (
      <Offer
        key={company}
        mark={<CompanyBadge id={company} />}
        title={seller === BANK ? t('buy', { company, price }) : t('acquire', { company, seller: words.party(seller) })}
        details={[words.cardName(company)]}
        {...makes('buy-company', company)}
        {...about({ company })}
        onClick={() => choose(choice, { company, price })}
      />
    );
  });
}

interface TradesProps {
  readonly choices: readonly Choice<'buy-company'>[];
  /** The player at this screen is the seller, and picks the buyer too. */
  readonly selling?: true;
}

/** Privates whose price the two sides agree on. */
export function Trades({ choices, selling }: TradesProps) {
  const t = useTranslations('panel.company');
  const words = useWords();
  const game = useGame();
  const { choose } = useDesk();
  const [picked, pick] = useState<string>();
  const keyOf = ({ company, by }: Choice<'buy-company'>) => (selling ? `${company}-${by}` : company);
  const figuresOf = ({ company, by, seller }: Choice<'buy-company'>) => ({
    company,
    buyer: words.party(by),
    seller: words.party(seller),
  });
  const chosen = choices.find((choice) => keyOf(choice) === picked);
  if (choices.length === 0) return null;
  const move = selling ? 'sell-company' : 'buy-company';
  const Frame = mainMoveOf(game) === move ? Group : Folded;
  return (
    <Frame heading={t(selling ? 'sell' : 'heading')} {...makes(move)}>
      <Row>
        {choices.map((choice) => (
          <Button
            key={keyOf(choice)}
            aria-label={t(selling ? 'pickBuyer' : 'pick', figuresOf(choice))}
            aria-pressed={choice === chosen}
            {...makes(move, keyOf(choice))}
            {...about({ company: choice.company })}
            onClick={() => pick(keyOf(choice))}
          >
            <CompanyBadge id={choice.company} />
            {words.party(selling ? choice.by : choice.seller)}
          </Button>
        ))}
      </Row>
      {chosen && (
        <AmountForm
          key={keyOf(chosen)}
          label={t(selling ? 'asking' : 'amount', figuresOf(chosen))}
          range={chosen}
          // The lowest price suits a buyer, but would have a seller give the private away at one tap.
          initial={selling && Math.min(chosen.max, cardOf(game, chosen.company).price)}
          move={[move, keyOf(chosen), 'amount']}
          extremes
          submit={t(selling ? 'offer' : 'submit')}
          explain={() => <Hint>{words.power(chosen.company)?.about}</Hint>}
          onSubmit={(price) => choose(chosen, { company: chosen.company, price })}
        />
      )}
    </Frame>
  );
}
