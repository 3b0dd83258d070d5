import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { IconButton } from '../../../ui/Button.tsx';
import { useViewpoint } from '../context.ts';
import { shortcut } from '../panel/keyboard/keys.ts';
import styles from './Orders.module.css';
import { Orders } from './Orders.tsx';

/** Opens the standing orders of this screen's players, and counts those that are going. */
export function OrdersButton() {
  const t = useTranslations('orders');
  const { real, trial } = useViewpoint();
  const { game, seats, held } = real.snapshot;
  const [open, setOpen] = useState(false);
  const players = held.filter((player) => !seats[player]?.bot);
  if (players.length === 0 || game.ending) {
    // An order can end the game before its dialog has closed, and an undo must not find that still open.
    if (open) setOpen(false);
    return null;
  }
  const count = players.flatMap((player) => seats[player]?.orders ?? []).filter(({ stopped }) => !stopped).length;
  return (
    <>
      <IconButton
        icon="orders"
        label={t('open', { count })}
        className={styles.opener}
        data-count={count || undefined}
        disabled={trial !== undefined}
        onClick={() => setOpen(true)}
        {...shortcut('orders')}
      />
      {open && <Orders players={players} onClose={() => setOpen(false)} />}
    </>
  );
}
