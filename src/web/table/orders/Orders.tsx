import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { awaitedPlayer, must, operating, type PlayerId } from '../../../engine/index.ts';
import { ordersOpenTo, type Order } from '../../../play/index.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Select, Switch } from '../../../ui/Field.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useViewpoint, useWords } from '../context.ts';
import { useSend } from '../time/send.ts';
import styles from './Orders.module.css';
import { OrderSettings } from './OrderSettings.tsx';
import { OrderStrips } from './OrderStrips.tsx';
import { orderName } from './words.ts';

/** The most particular first: the order that fits the moment is the one that is picked at the start. */
const RANK: Readonly<Record<'stock' | 'operating', readonly Order['kind'][]>> = {
  stock: ['contest', 'outbid', 'pass', 'float', 'exchange', 'run'],
  operating: ['run', 'exchange', 'pass', 'float', 'outbid'],
};

/** Gives and cancels standing orders for the players of this screen. */
export function Orders({ players, onClose }: { players: readonly PlayerId[]; onClose: () => void }) {
  const t = useTranslations();
  const words = useWords();
  const { game, seats, help } = useViewpoint().real.snapshot;
  const { send, trouble } = useSend();
  const [player, setPlayer] = useState(() => players.find((each) => each === awaitedPlayer(game)) ?? must(players[0]));
  const [draft, setDraft] = useState<Order>();
  const rank = RANK[game.round.kind === 'operating' ? 'operating' : 'stock'];
  const offers = ordersOpenTo(game, player)
    .filter(({ kind }) => kind !== 'run' || help.routes)
    .filter(
      (order, index, all) => all.findIndex((other) => orderName(other, words) === orderName(order, words)) === index,
    )
    .sort((a, b) => rank.indexOf(a.kind) - rank.indexOf(b.kind));
  const operator = game.round.kind === 'operating' ? operating(game).id : undefined;
  const order =
    draft ?? offers.find((offer) => offer.kind === 'run' && offer.corporation === operator) ?? must(offers[0]);
  const give = async () => (await send({ type: 'order', player, order })) && onClose();

  return (
    <Dialog
      heading={t('orders.heading')}
      dismiss={t('common.close')}
      onDismiss={onClose}
      confirm={{ label: t('orders.give'), onConfirm: () => void give() }}
    >
      {players.length > 1 && (
        <Select
          label={t('orders.for')}
          value={player}
          options={players.map((value) => ({ value, label: words.party(value) }))}
          onChange={(picked) => {
            setPlayer(picked);
            setDraft(undefined);
          }}
        />
      )}
      <div className={styles.given}>
        <OrderStrips of={player} />
      </div>
      <fieldset className={styles.offers}>
        <legend>{t('orders.new')}</legend>
        {offers.map((offer) => {
          const name = orderName(offer, words);
          const picked = name === orderName(order, words);
          return (
            <div key={name} className={styles.offer}>
              <label>
                <input type="radio" name="order" checked={picked} onChange={() => setDraft(offer)} />
                {name}
              </label>
              {picked && <OrderSettings order={order} onChange={setDraft} />}
            </div>
          );
        })}
      </fieldset>
      <Switch
        label={t('orders.solePass')}
        checked={!seats[player]?.passesByHand}
        onChange={(on) => void send({ type: 'seat', player, passesByHand: !on })}
      />
      {trouble && <Notice tone="danger">{trouble}</Notice>}
    </Dialog>
  );
}
