import { useEffect, useId, useRef } from 'react';
import { useTranslations } from 'use-intl';
import { corporationOf, type Action, type Game } from '../../../../engine/index.ts';
import { wordMove } from '../../../../i18n/advise.ts';
import { describeSale } from '../../../../i18n/foretell.ts';
import type { Words } from '../../../../i18n/words.ts';
import { Button } from '../../../../ui/Button.tsx';
import { useDesk, useGame, useWords } from '../../context.ts';
import type { Intent } from '../../desk.ts';
import { ProspectLine } from '../../run/ProspectLine.tsx';
import styles from './Consequences.module.css';
import { Lines, Risks } from './Effects.tsx';
import { shortcut } from '../keyboard/keys.ts';
import { Buttons } from '../controls/Layout.tsx';
import { makes, partsOf } from '../pointing.ts';

function labelOf({ t, hex }: Words, game: Game, action: Action): string {
  if (action.type === 'place-station') return t('consequences.confirm.station', { hex: hex(action.hex) });
  if (action.type !== 'sell-shares') return t('consequences.confirm.anyway');
  const { corporation, shares } = action;
  const total = shares * (corporationOf(game, corporation).cell?.price ?? 0);
  return t('consequences.confirm.sale', { corporation, shares, total });
}

/** What follows from the move in hand, and the button that makes it. */
export function Confirmation({ intent: { action, risks } }: { intent: Intent }) {
  const t = useTranslations('common');
  const id = useId();
  const game = useGame();
  const words = useWords();
  const { confirm, cancel, prospects } = useDesk();
  const risky = risks.length > 0;
  const first = useRef<HTMLButtonElement>(null);
  const opener = useRef<Element>(null);

  // A warning must not be confirmed by the key that brought it up.
  useEffect(() => {
    opener.current = document.activeElement;
    first.current?.focus({ preventScroll: true });
  }, [action]);

  function leave() {
    cancel();
    const control = opener.current;
    if (control instanceof HTMLElement || control instanceof SVGElement) control.focus({ preventScroll: true });
  }

  return (
    <>
      <div id={id} className={styles.weighing}>
        {risky && <strong>{wordMove(words, game, action)}</strong>}
        <Risks risks={risks} />
        {action.type === 'sell-shares' && <Lines lines={describeSale(words, game, action)} />}
        {prospects?.considered && <ProspectLine {...prospects} />}
      </div>
      <Buttons>
        <Button ref={risky ? first : undefined} {...shortcut('cancel')} onClick={leave}>
          {t('cancel')}
        </Button>
        <Button
          ref={risky ? undefined : first}
          look={risky ? 'danger' : 'primary'}
          aria-describedby={id}
          {...makes('confirm', ...partsOf(game, action))}
          onClick={confirm}
        >
          {labelOf(words, game, action)}
        </Button>
      </Buttons>
    </>
  );
}
