import { useTranslations } from 'use-intl';
import type { Decision, Game } from '../../../engine/index.ts';
import { explainDenial } from '../../../i18n/deny.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { ofType } from '../choices.ts';
import { useDesk, useGame, useWords } from '../context.ts';
import { RunButtons, RunTrouble } from '../run/RunControls.tsx';
import { Confirmation } from './consequences/Confirmation.tsx';
import { DividendButtons } from './controls/Dividends.tsx';
import { shortcut } from './keyboard/keys.ts';
import { Buttons } from './controls/Layout.tsx';
import styles from './Panel.module.css';
import { makes } from './pointing.ts';
import { Reason } from './consequences/Reason.tsx';

const hasActed = ({ round }: Game): boolean => round.kind === 'stock' && round.acted;

/** What finishes the step stays in one place, under the thumb. */
export function Foot({ decision, dealing }: { decision: Decision; dealing: boolean }) {
  const { intent, mine } = useDesk();
  return (
    <footer className={styles.foot}>
      <Trouble />
      {!dealing && (intent ? <Confirmation intent={intent} /> : mine && <Finish decision={decision} />)}
    </footer>
  );
}

export function Trouble() {
  const t = useTranslations();
  const { party, language } = useWords();
  const { trouble, snapshot, send } = useDesk();
  const { declined, movesFor, game } = snapshot;
  if (trouble === 'fault') return <Notice tone="danger">{t('panel.fault')}</Notice>;
  if (trouble) {
    return (
      <Notice tone="danger">
        {'objection' in trouble ? explainDenial(trouble, language, game.setup.players) : <Reason refusal={trouble} />}
      </Notice>
    );
  }
  if (declined?.proposal.kind !== 'deal' || !movesFor.includes(declined.proposal.by)) return null;
  const { price, by } = declined;
  const { action } = declined.proposal;
  if (price === undefined || !('price' in action))
    return <Notice tone="danger">{t('panel.declined', { player: party(by) })}</Notice>;
  const item =
    'company' in action
      ? { kind: 'company', name: action.company }
      : { kind: 'train', name: 'name' in action ? action.name : '' };
  const accept = (
    <Button small onClick={() => send({ type: 'move', actions: [{ ...action, price }] })}>
      {t('panel.acceptCounter', { price })}
    </Button>
  );
  return (
    <Notice tone="warning" actions={accept}>
      {t('panel.counterOffer', { player: party(by), offered: action.price, price, ...item })}
    </Notice>
  );
}

function Finish({ decision: { choices } }: { decision: Decision }) {
  const t = useTranslations();
  const game = useGame();
  const { choose, run, power } = useDesk();
  const [pass] = ofType(choices, 'pass');
  const dividend = ofType(choices, 'dividend').find(({ train }) => train === undefined);
  return (
    <>
      {run && !power && <RunTrouble run={run} />}
      <Buttons>
        {run && !power && <RunButtons run={run} />}
        {dividend && !power && <DividendButtons choice={dividend} />}
        {pass && (
          <Button {...makes('pass')} {...shortcut('pass')} onClick={() => choose(pass, { step: pass.step })}>
            {t(hasActed(game) ? 'panel.endTurn' : `steps.${pass.step}.pass`)}
          </Button>
        )}
      </Buttons>
    </>
  );
}
