import { useId } from 'react';
import { useTranslations } from 'use-intl';
import { isSellersOffer, type Action, type Choice } from '../../../engine/index.ts';
import { riskOf } from '../../../play/foresight/index.ts';
import { answersFor, dealOf, type Proposal } from '../../../play/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { useDesk, useGame, useWords } from '../context.ts';
import { moveViewOf } from '../../titles/room.ts';
import { Effects, Risks } from './consequences/Effects.tsx';
import { Buttons } from './controls/Layout.tsx';
import styles from './Panel.module.css';

/** An offer that waits for consent. It takes the panel's place, and leaves the table free to be studied. */
export function Deal({ proposal }: { proposal: Extract<Proposal, { kind: 'deal' }> }) {
  const t = useTranslations('panel.consent');
  const id = useId();
  const { party, list } = useWords();
  const game = useGame();
  const { snapshot, send } = useDesk();
  const { action, waitingFor } = proposal;
  const choice = dealOf(game, action);
  const [player] = answersFor(snapshot, snapshot.held, proposal);
  const asked = player !== undefined;
  const answer = (agree: boolean) => asked && send({ type: 'answer', proposal: proposal.id, player, agree });
  return (
    <div role={asked ? 'dialog' : 'group'} aria-labelledby={id} className={styles.deal}>
      <div className={styles.body}>
        <h3 id={id} aria-live="polite">
          {asked ? t('heading', { player: party(player) }) : t('waiting', { players: list(waitingFor.map(party)) })}
        </h3>
        <div>{choice && <Terms choice={choice} action={action} />}</div>
        <Effects action={action} />
        {asked && <Risks risks={riskOf(game, action, player)} />}
      </div>
      <div className={styles.foot}>
        {asked && (
          <Buttons>
            <Button onClick={() => answer(false)}>{t('decline')}</Button>
            <Button look="primary" onClick={() => answer(true)}>
              {t('agree')}
            </Button>
          </Buttons>
        )}
        {!asked && snapshot.held.includes(proposal.proxy ?? proposal.by) && (
          <Buttons>
            <Button onClick={() => send({ type: 'withdraw', proposal: proposal.id })}>{t('withdraw')}</Button>
          </Buttons>
        )}
      </div>
    </div>
  );
}

function Terms({ choice, action }: { choice: Choice; action: Action }) {
  const t = useTranslations('panel.consent');
  const { party, hex } = useWords();
  const game = useGame();
  const view = moveViewOf(game, choice.type);
  const buyer = party(choice.by);
  const price = 'price' in action ? action.price : 0;
  switch (choice.type) {
    case 'buy-company':
      if (isSellersOffer(game, choice))
        return t('offered', { seller: party(choice.seller), buyer, company: choice.company, price });
      return t(price > 0 ? 'company' : 'acquire', { buyer, company: choice.company, price });
    case 'buy-train': {
      const seller = typeof choice.seller === 'object' ? party(choice.seller.corporation) : '';
      return t('train', { buyer, train: choice.name, seller, price });
    }
    case 'lay-tile':
      return t('tile', { buyer, hex: hex(choice.lays[0]?.hex ?? ''), tile: 'tile' in action ? action.tile : '' });
    default:
      return view?.Terms ? <view.Terms choice={choice} action={action} /> : t('other', { buyer });
  }
}
