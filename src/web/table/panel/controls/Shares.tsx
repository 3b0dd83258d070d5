import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { charterOf, type Choice, type CorporationId } from '../../../../engine/index.ts';
import { type Effect, effectsOf } from '../../../../play/foresight/index.ts';
import { Button } from '../../../../ui/Button.tsx';
import { about } from '../../../../ui/pointing.ts';
import { actionOf } from '../../choices.ts';
import { useDesk, useGame, useWords } from '../../context.ts';
import { Marker } from '../../views/Badges.tsx';
import { mainMoveOf } from '../../../titles/room.ts';
import { Group, Hint, reveal, Row } from './Layout.tsx';
import { makes } from '../pointing.ts';
import styles from './Shares.module.css';

/** Buttons in even columns, each with a figure and a note under it. */
export const Prices = ({ children }: { children: ReactNode }) => <div className={styles.pars}>{children}</div>;

export function Pars({ choices }: { choices: readonly Choice<'par'>[] }) {
  const t = useTranslations('panel.par');
  const { money } = useWords();
  const game = useGame();
  const { choose } = useDesk();
  const [picked, pick] = useState<CorporationId>();
  // In a stock turn the pars would push the other choices off a phone's screen.
  const chosen = mainMoveOf(game) === 'par' ? choices[0] : choices.find(({ corporation }) => corporation === picked);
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
            {...makes('par', choice.corporation)}
            {...about({ corporation: choice.corporation })}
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
              {...makes('par', chosen.corporation, price)}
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

function tagOf(effect: Effect): readonly ('float' | 'president' | 'removal' | 'nothing')[] {
  if (effect.kind === 'removal') return [effect.instead ? 'nothing' : 'removal'];
  return effect.kind === 'float' || effect.kind === 'president' ? [effect.kind] : [];
}

export function Purchases({ choices }: { choices: readonly Choice<'buy-share'>[] }) {
  const t = useTranslations('panel.buy');
  const words = useWords();
  const game = useGame();
  const { choose } = useDesk();
  if (choices.length === 0) return null;
  return (
    <Group heading={t(choices.some(({ price }) => price > 0) ? 'heading' : 'take')}>
      <div className={styles.purchases}>
        {choices.map((choice) => {
          const { corporation, price } = choice;
          const from = words.source(choice.from);
          const tags = effectsOf(game, actionOf(choice, { corporation, from: choice.from }))
            .flatMap(tagOf)
            .map((tag) => words.t(`consequences.tags.${tag}`));
          return (
            <Button
              key={`${corporation} ${from}`}
              aria-label={[t('label', { corporation, from, price }), ...tags].join('. ')}
              {...makes('buy-share', corporation, choice.from)}
              {...about({ corporation })}
              onClick={() => choose(choice, { corporation, from: choice.from })}
            >
              <Marker id={corporation} size={28} />
              <span>
                {words.money(price)}
                <small>{t('source', { from })}</small>
                {tags.map((tag) => (
                  <em key={tag}>{tag}</em>
                ))}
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
  const { weigh, intent } = useDesk();
  const weighed = intent?.action.type === 'sell-shares' ? intent.action : undefined;
  if (choices.length === 0) return null;
  return (
    <Group heading={t('heading')}>
      {choices.map((choice) => {
        const { corporation, blocks, price } = choice;
        return (
          <div key={corporation} className={styles.sale} {...about({ corporation })}>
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
                    aria-pressed={weighed?.corporation === corporation && weighed.shares === shares}
                    {...makes('sell-shares', corporation, shares)}
                    onClick={() => weigh(choice, { corporation, shares })}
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
