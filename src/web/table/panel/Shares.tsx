import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { charterOf, type Choice, type CorporationId } from '../../../engine/index.ts';
import { Button } from '../../ui/Button.tsx';
import { useDesk, useGame, useWords } from '../context.ts';
import { Marker } from '../views/Badges.tsx';
import { AmountForm } from './AmountForm.tsx';
import { Group, Hint, Row } from './Layout.tsx';
import styles from './Shares.module.css';

export function Pars({ choices }: { choices: readonly Choice<'par'>[] }) {
  const t = useTranslations('panel.par');
  const { money } = useWords();
  const game = useGame();
  const { choose } = useDesk();
  const [picked, pick] = useState<CorporationId>();
  const chosen = choices.length === 1 ? choices[0] : choices.find(({ corporation }) => corporation === picked);
  if (choices.length === 0) return null;
  return (
    <Group heading={t('heading')}>
      <Row>
        {choices.map((choice) => (
          <Button
            key={choice.corporation}
            className={styles.corporation}
            aria-label={t('pick', { corporation: choice.corporation })}
            title={charterOf(game, choice.corporation).name}
            aria-pressed={choice === chosen}
            onClick={() => pick(choice.corporation)}
          >
            <Marker id={choice.corporation} size={30} />
          </Button>
        ))}
      </Row>
      {chosen && (
        <div key={chosen.corporation} ref={reveal} className={styles.pars}>
          <Hint>{t('prices', { corporation: charterOf(game, chosen.corporation).name })}</Hint>
          {chosen.pars.map(({ price, cost }) => (
            <Button
              key={price}
              aria-label={t('label', { corporation: chosen.corporation, price, cost })}
              onClick={() => choose(chosen, { corporation: chosen.corporation, price })}
            >
              {money(price)}
              {cost > 0 && <small>{t('cost', { cost })}</small>}
            </Button>
          ))}
        </div>
      )}
    </Group>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

export function Purchases({ choices }: { choices: readonly Choice<'buy-share'>[] }) {
  const t = useTranslations('panel.buy');
  const words = useWords();
  const { choose } = useDesk();
  if (choices.length === 0) return null;
  return (
    <Group heading={t(choices.some(({ price }) => price > 0) ? 'heading' : 'take')}>
      <div className={styles.purchases}>
        {choices.map((choice) => {
          const { corporation, price } = choice;
          const from = words.source(choice.from);
          return (
            <Button
              key={`${corporation} ${from}`}
              aria-label={t('label', { corporation, from, price })}
              onClick={() => choose(choice, { corporation, from: choice.from })}
            >
              <Marker id={corporation} size={28} />
              <span>
                {words.money(price)}
                <small>{t('source', { from })}</small>
              </span>
            </Button>
          );
        })}
      </div>
    </Group>
  );
}

export function Sales({ choices }: { choices: readonly Choice<'sell-shares'>[] }) {
  const t = useTranslations('panel.sell');
  const { choose } = useDesk();
  if (choices.length === 0) return null;
  return (
    <Group heading={t('heading')}>
      {choices.map((choice) => {
        const { corporation, blocks, price } = choice;
        return (
          <div key={corporation} className={styles.sale}>
            <Marker id={corporation} size={28} />
            <span>{t('each', { price })}</span>
            <Row>
              {blocks.map((shares) => {
                const label = t('label', { corporation, shares, total: shares * price });
                return (
                  <Button
                    key={shares}
                    aria-label={label}
                    title={label}
                    onClick={() => choose(choice, { corporation, shares })}
                  >
                    {shares}
                  </Button>
                );
              })}
            </Row>
          </div>
        );
      })}
    </Group>
  );
}

export function Repayment({ choice }: { choice: Choice<'repay'> }) {
  const t = useTranslations('panel.repay');
  const { choose } = useDesk();
  return (
    <AmountForm
      label={t('amount')}
      range={choice}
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
      <div className={styles.pars}>
        {choice.blocks.map(({ shares, price }) => (
          <Button
            key={shares}
            aria-label={t('label', { type: choice.type, shares, total: shares * price })}
            onClick={() => choose<'issue' | 'redeem'>(choice, { shares })}
          >
            {t('block', { shares, total: shares * price })}
            <small>{t('each', { price })}</small>
          </Button>
        ))}
      </div>
    </Group>
  );
}
