import { useTranslations } from 'use-intl';
import type { Choice } from '../../../engine/index.ts';
import {
  about,
  actionOf,
  AmountForm,
  Button,
  CompanyBadge,
  Group,
  makes,
  Offer,
  ownTrainName,
  Prices,
  Row,
  TrainBadge,
} from '../../../web/titles/kit.ts';
import { useDesk, useGame, useWords, WithEffects } from '../../../web/titles/kit.ts';
import { PILE_ENDS } from '../rules/vocabulary.ts';

const byId = (one: string, other: string): number => one.localeCompare(other, 'en', { numeric: true });

export function Repayment({ choice }: { choice: Choice<'repay'> }) {
  const t = useTranslations('panel.repay');
  const { choose } = useDesk();
  return (
    <AmountForm
      label={t('amount')}
      range={choice}
      move={['repay']}
      initial={choice.max}
      extremes
      submit={t('submit')}
      onSubmit={(amount) => choose(choice, { amount })}
    />
  );
}

/** A corporation's dealings in its own shares. */
export function Blocks({ choice }: { choice: Choice<'issue' | 'redeem'> }) {
  const t = useTranslations('panel.treasury');
  const { choose } = useDesk();
  return (
    <Group heading={t(choice.type)}>
      <Prices>
        {choice.blocks.map(({ shares, price }) => (
          <Button
            key={shares}
            aria-label={t('label', { type: choice.type, shares, total: shares * price })}
            {...makes(choice.type, shares)}
            onClick={() => choose<'issue' | 'redeem'>(choice, { shares })}
          >
            {t('block', { shares, total: shares * price })}
            <small>{t('each', { price })}</small>
          </Button>
        ))}
      </Prices>
    </Group>
  );
}

export function Conversion({ choice }: { choice: Choice<'convert-train'> }) {
  const t = useTranslations('panel.train');
  const game = useGame();
  const { choose } = useDesk();
  const { train, name, price } = choice;
  return (
    <WithEffects action={actionOf(choice, { train })}>
      <Offer
        {...makes('convert-train')}
        data-train-offer
        mark={<TrainBadge name={name} />}
        title={t('convert', { from: ownTrainName(game, train), to: name, price })}
        onClick={() => choose(choice, { train })}
      />
    </WithEffects>
  );
}

export function Hexes({ choice }: { choice: Choice<'mark-hex'> }) {
  const t = useTranslations('panel.mark');
  const words = useWords();
  const { choose } = useDesk();
  return (
    <Group heading={t('heading')}>
      <Row>
        {choice.hexes.map((hex) => (
          <Button key={hex} {...makes('mark-hex', hex)} {...about({ hex })} onClick={() => choose(choice, { hex })}>
            {words.hex(hex)}
          </Button>
        ))}
      </Row>
    </Group>
  );
}

export function Options({ choice }: { choice: Choice<'choose'> }) {
  const words = useWords();
  const { choose } = useDesk();
  return choice.options.map((option) => (
    <Offer
      key={option}
      title={words.option(option)}
      {...makes('choose', option)}
      onClick={() => choose(choice, { option })}
    />
  ));
}

export function LotMoves({ choice }: { choice: Choice<'move-lot'> }) {
  const { t, company: nameOf } = useWords();
  const { choose } = useDesk();
  return PILE_ENDS.map((to) => (
    <Group key={to} heading={t(`panel.moveLot.${to}`)}>
      <Row>
        {choice.lots.toSorted(byId).map((company) => (
          <Button
            key={company}
            aria-label={nameOf(company)}
            {...makes('move-lot', company, to)}
            {...about({ company })}
            onClick={() => choose(choice, { company, to })}
          >
            <CompanyBadge id={company} size={28} />
          </Button>
        ))}
      </Row>
    </Group>
  ));
}
