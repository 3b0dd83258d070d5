import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { BANK, cardOf, type Choice, type CompanyId } from '../../../../engine/index.ts';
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

/** Privates whose price the two sides agree on. */
export function Trades({ choices }: { choices: readonly Choice<'buy-company'>[] }) {
  const t = useTranslations('panel.company');
  const words = useWords();
  const game = useGame();
  const { choose } = useDesk();
  const [picked, pick] = useState<CompanyId>();
  const chosen = choices.find(({ company }) => company === picked);
  if (choices.length === 0) return null;
  const Frame = mainMoveOf(game) === 'buy-company' ? Group : Folded;
  return (
    <Frame heading={t('heading')} {...makes('buy-company')}>
      <Row>
        {choices.map((choice) => (
          <Button
            key={choice.company}
            aria-label={t('pick', { company: choice.company, seller: words.party(choice.seller) })}
            aria-pressed={choice === chosen}
            {...makes('buy-company', choice.company)}
            {...about({ company: choice.company })}
            onClick={() => pick(choice.company)}
          >
            <CompanyBadge id={choice.company} />
            {words.party(choice.seller)}
          </Button>
        ))}
      </Row>
      {chosen && (
        <AmountForm
          key={chosen.company}
          label={t('amount', { company: chosen.company, seller: words.party(chosen.seller) })}
          range={chosen}
          move={['buy-company', chosen.company, 'amount']}
          extremes
          submit={t('submit')}
          explain={() => <Hint>{words.power(chosen.company)?.about}</Hint>}
          onSubmit={(price) => choose(chosen, { company: chosen.company, price })}
        />
      )}
    </Frame>
  );
}
