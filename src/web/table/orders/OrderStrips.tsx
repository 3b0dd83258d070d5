import { useTranslations } from 'use-intl';
import type { PlayerId } from '../../../engine/index.ts';
import { isDone, mayOrder, slotOf, type StandingOrder } from '../../../play/index.ts';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { useViewpoint, useWords } from '../context.ts';
import { useSend } from '../time/send.ts';
import { Strip } from '../time/Strip.tsx';
import { describeOrder, describeStop } from './words.ts';

/** The orders of this screen's players: those that have stopped, and why, or else all of one player's. */
export function OrderStrips({ of }: { of?: PlayerId }) {
  const { seats, held, game } = useViewpoint().real.snapshot;
  if (game.ending) return null;
  return (of === undefined ? held : [of]).flatMap((player) =>
    seats[player]?.orders
      .filter(({ stopped, seen }) => of !== undefined || (stopped && !seen && stopped.reason !== 'round-over'))
      .map((standing) => <OrderStrip key={`${player} ${slotOf(standing.order)}`} {...{ player, standing }} />),
  );
}

function OrderStrip({ player, standing: { order, stopped } }: { player: PlayerId; standing: StandingOrder }) {
  const t = useTranslations('orders');
  const words = useWords();
  const { game, seats, held } = useViewpoint().real.snapshot;
  const { send, trouble } = useSend();
  const described = describeOrder(order, words);
  const shared = held.filter((each) => !seats[each]?.bot).length > 1;
  const name = shared ? t('whose', { player: words.party(player), order: described }) : described;
  const done = stopped !== null && isDone(stopped);
  const tools = (
    <>
      {stopped && !done && mayOrder(game, player, order) && (
        <Button small onClick={() => void send({ type: 'order', player, order })}>
          {t('resume')}
        </Button>
      )}
      <IconButton
        icon="close"
        label={t(stopped ? 'dismiss' : 'cancel', { order: described })}
        onClick={() => void send({ type: 'cancel-order', player, order })}
      />
    </>
  );
  return (
    <Strip
      icon={done ? 'check' : stopped ? 'pause' : 'orders'}
      tone={done ? 'good' : stopped ? 'warning' : 'plain'}
      heading={name}
      detail={stopped && t(done ? 'done' : 'stopped', { why: describeStop(stopped, words) })}
      {...{ tools, trouble }}
    />
  );
}
