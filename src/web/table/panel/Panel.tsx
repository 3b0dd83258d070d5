import { useEffect, useRef } from 'react';
import { useTranslations } from 'use-intl';
import { freeCash, isPlayer, isRefusal, type Decision, type Game } from '../../../engine/index.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { ofType } from '../choices.ts';
import { useDesk, useGame, useWords } from '../context.ts';
import { outlookOf } from '../outlook.ts';
import { RunControls } from '../run/RunControls.tsx';
import { useStateFor } from '../state-for.ts';
import { Marker } from '../views/Badges.tsx';
import { Assets } from '../views/CorporationCard.tsx';
import { Controls } from './Controls.tsx';
import { Duty } from './Duty.tsx';
import styles from './Panel.module.css';
import { OpenPower, PowerButtons } from './Powers.tsx';
import { NextTrain } from './Trains.tsx';

/** Offers what `decision` lists, and nothing else. `entry` names the position, so that half-filled forms go with it. */
export function Panel({ decision, entry }: { decision: Decision; entry: number }) {
  const t = useTranslations();
  const { party } = useWords();
  const game = useGame();
  const { choices, power, run, trouble } = useDesk();
  const [folded = false, fold] = useStateFor<boolean>(game);
  const { actor, awaited, step } = decision;
  const heading = useRef<HTMLHeadingElement>(null);
  // A move takes away the control that made it, and the keyboard would have to start from the top of the page.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [entry]);
  const contest = step === 'auction' && game.bids.some(({ company }) => company === game.lots[0]);
  return (
    <section className={styles.panel} aria-label={t('panel.label')} data-folded={folded}>
      <header className={styles.head}>
        {!isPlayer(actor) && <Marker id={actor} size={36} />}
        <div aria-live="polite" aria-atomic="true">
          <h2 ref={heading} tabIndex={-1}>
            {t(`steps.${step}.name`)}
          </h2>
          <p>
            {isPlayer(actor)
              ? party(actor)
              : t('panel.actingFor', { corporation: party(actor), player: party(awaited) })}
          </p>
        </div>
        {isPlayer(actor) && <Means player={actor} />}
        <IconButton
          className={styles.fold}
          icon={folded ? 'up' : 'down'}
          label={t(folded ? 'panel.expand' : 'panel.collapse')}
          onClick={() => fold(!folded)}
        />
      </header>
      {!isPlayer(actor) && <Assets id={actor} />}
      <div key={entry} className={styles.body}>
        <Duty decision={decision} />
        {power ? (
          <OpenPower group={power} />
        ) : (
          <>
            {needsPrompt(decision) && (
              <p className={styles.prompt} data-step={step}>
                {t(contest ? 'panel.contest' : `steps.${step}.prompt`)}
              </p>
            )}
            {run && <RunControls run={run} />}
            <Controls choices={choices} />
            <PowerButtons />
            {step === 'trains' && <NextTrain />}
          </>
        )}
      </div>
      <footer className={styles.foot}>
        {trouble && <Notice tone="danger">{trouble}</Notice>}
        <RunButton />
        <PassButton decision={decision} />
      </footer>
    </section>
  );
}

/** A duty speaks for itself, and a step that waits only for a private's sake has no place to pick. */
function needsPrompt({ duty, step, choices }: Decision): boolean {
  const hasPlace = choices.some(({ type, power }) => !power && (type === 'lay-tile' || type === 'place-station'));
  return !duty && (hasPlace || (step !== 'track' && step !== 'station'));
}

function Means({ player }: { player: number }) {
  const t = useTranslations('panel');
  const { money } = useWords();
  const game = useGame();
  const free = freeCash(game, player);
  const tokens = outlookOf(game)?.tokensLeft[player];
  return (
    <p className={styles.means}>
      <strong>{free === game.players[player]?.cash ? money(free) : t('freeCash', { amount: free })}</strong>
      {tokens !== undefined && t('tokens', { count: tokens })}
    </p>
  );
}

function RunButton() {
  const t = useTranslations('run');
  const { run, submitRun } = useDesk();
  if (!run) return null;
  const { plan, priced } = run;
  const revenue = priced && !isRefusal(priced) ? priced.revenue : undefined;
  return (
    <Button look="primary" disabled={revenue === undefined} onClick={() => plan && submitRun(plan)}>
      {revenue === undefined ? t('submitInvalid') : t('submit', { revenue })}
    </Button>
  );
}

const hasActed = ({ round }: Game): boolean => round.kind === 'stock' && round.acted;

function PassButton({ decision }: { decision: Decision }) {
  const t = useTranslations();
  const game = useGame();
  const { choose } = useDesk();
  const [pass] = ofType(decision.choices, 'pass');
  if (!pass) return null;
  return (
    <Button onClick={() => choose(pass, { step: pass.step })}>
      {t(hasActed(game) ? 'panel.endTurn' : `steps.${pass.step}.pass`)}
    </Button>
  );
}
