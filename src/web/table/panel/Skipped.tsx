import { useId, type Ref } from 'react';
import { useTranslations } from 'use-intl';
import { answersFor, type Proposal } from '../../../play/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { useDesk, useWords } from '../context.ts';
import { Trouble } from './Foot.tsx';
import { shortcut } from './keyboard/keys.ts';
import { Buttons, Hint } from './controls/Layout.tsx';
import styles from './Panel.module.css';

/** Takes the panel's place while the game waits for a player whom the rules have skipped, and who passes by hand. */
export function Skipped({ skip, heading }: { skip: Proposal; heading: Ref<HTMLHeadingElement> }) {
  const t = useTranslations();
  const id = useId();
  const { party, list } = useWords();
  const { snapshot, send } = useDesk();
  const [player] = answersFor(snapshot, snapshot.held, skip);
  return (
    <section className={styles.still} aria-labelledby={id} data-mine={player !== undefined}>
      <h2 ref={heading} id={id} tabIndex={-1} aria-live="polite">
        {player === undefined
          ? t('orders.skipped.waiting', { players: list(skip.waitingFor.map(party)) })
          : t('orders.skipped.heading', { player: party(player) })}
      </h2>
      <Trouble />
      {player !== undefined && (
        <>
          <Hint>{t('orders.skipped.text')}</Hint>
          <Buttons>
            {snapshot.held.includes(player) && (
              <Button onClick={() => send({ type: 'seat', player, passesByHand: false })}>
                {t('orders.skipped.always')}
              </Button>
            )}
            <Button
              look="primary"
              {...shortcut('pass')}
              onClick={() => send({ type: 'answer', proposal: skip.id, player, agree: true })}
            >
              {t('steps.stock.pass')}
            </Button>
          </Buttons>
        </>
      )}
    </section>
  );
}
