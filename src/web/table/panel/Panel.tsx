import { useEffect, useMemo, useRef } from 'react';
import { useTranslations } from 'use-intl';
import { freeCash, isPhysical, isPlayer, type Decision } from '../../../engine/index.ts';
import { sayIfKnown } from '../../../i18n/messages.ts';
import { forcedPurchases } from '../../../play/foresight/index.ts';
import { Terms } from '../../guide/index.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { useDesk, useGame, useWords } from '../context.ts';
import { ProspectLine } from '../run/ProspectLine.tsx';
import { RunControls } from '../run/RunControls.tsx';
import { useStateFor } from '../state-for.ts';
import { Marker } from '../views/Badges.tsx';
import { Assets } from '../views/CorporationCard.tsx';
import { tableRoomOf } from '../../titles/room.ts';
import { ClosedChoices } from './consequences/Closed.tsx';
import { Controls } from './controls/Controls.tsx';
import { Deal } from './Deal.tsx';
import { Duty } from './Duty.tsx';
import { Risks } from './consequences/Effects.tsx';
import { Foot } from './Foot.tsx';
import { Hints, mayHint } from './hints/Hints.tsx';
import { shortcut } from './keyboard/keys.ts';
import { Hint } from './controls/Layout.tsx';
import styles from './Panel.module.css';
import { OpenPower, PowerButtons } from './controls/Powers.tsx';
import { Skipped } from './Skipped.tsx';
import { NextTrain } from './controls/Trains.tsx';

/** Offers what `decision` lists, and nothing else. `entry` names the position, so that half-filled forms go with it. */
export function Panel({ decision, entry }: { decision: Decision; entry: number }) {
  const t = useTranslations();
  const { party } = useWords();
  const game = useGame();
  const { mine, power, snapshot } = useDesk();
  const [folded = false, fold] = useStateFor<boolean>(game);
  const [hinting = false, hint] = useStateFor<boolean>(game);
  const { actor, awaited, step } = decision;
  const deal = snapshot.proposals.find((proposal) => proposal.kind === 'deal');
  const hintable = mine && !deal && mayHint(snapshot.help, game);
  const heading = useRef<HTMLHeadingElement>(null);
  // A move takes away the control that made it, and the keyboard would have to start from the top of the page.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [entry, deal, power, mine]);

  const skip = snapshot.proposals.find(({ kind }) => kind === 'skip');
  if (skip) return <Skipped skip={skip} heading={heading} />;

  function toggleHints() {
    hint(!hinting);
    fold(false);
  }

  return (
    <section
      className={styles.panel}
      aria-label={t(mine ? 'panel.label' : 'panel.theirs')}
      data-mine={mine}
      data-folded={folded}
    >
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
        {hintable && (
          <IconButton
            icon="hint"
            label={t('hints.ask')}
            aria-expanded={hinting}
            {...shortcut('hint')}
            onClick={toggleHints}
          />
        )}
        <IconButton
          className={styles.fold}
          icon={folded ? 'up' : 'down'}
          label={t(folded ? 'panel.expand' : 'panel.collapse')}
          onClick={() => fold(!folded)}
        />
      </header>
      {!isPlayer(actor) && <Assets id={actor} />}
      {deal ? (
        <Deal key={deal.id} proposal={deal} />
      ) : (
        <div key={entry} className={styles.body}>
          {hintable && hinting && <Hints player={awaited} />}
          {!mine && <Waiting player={awaited} />}
          <Duty decision={decision} />
          {power ? <OpenPower group={power} /> : <Choices decision={decision} />}
        </div>
      )}
      <Foot decision={decision} dealing={deal !== undefined} />
    </section>
  );
}

function Choices({ decision }: { decision: Decision }) {
  const words = useWords();
  const game = useGame();
  const { mine, choices, run, prospects } = useDesk();
  const { step, awaited, duty } = decision;
  // Said where something can still be done about it: with shares, or with a train from another corporation.
  const warns = mine && !duty && (step === 'stock' || step === 'trains');
  const risks = useMemo(
    () => (warns ? forcedPurchases(game, awaited).filter(({ shortfall }) => shortfall > 0) : []),
    [game, awaited, warns],
  );
  const boardPrompt = isPhysical(game) ? sayIfKnown(words.t, `steps.${step}.physical`) : undefined;
  return (
    <>
      {mine && needsPrompt(decision) && (
        <p className={styles.prompt} data-step={step} data-familiar={game.stockRound > 2}>
          <Terms>{boardPrompt ?? tableRoomOf(game).prompt?.(game, words) ?? words.t(`steps.${step}.prompt`)}</Terms>
        </p>
      )}
      {prospects && <ProspectLine now={prospects.now} />}
      {run && <RunControls run={run} />}
      <Controls choices={choices} />
      <PowerButtons />
      <Risks risks={risks} standing />
      {step === 'trains' && <NextTrain />}
      {(mine || game.round.kind === 'operating') && <ClosedChoices decision={decision} />}
    </>
  );
}

/** A duty speaks for itself, and a step that waits only for a private's sake has no place to pick. */
function needsPrompt({ duty, step, choices }: Decision): boolean {
  const hasPlace = choices.some(({ type, power }) => !power && (type === 'lay-tile' || type === 'place-station'));
  if (choices.some(({ type }) => type === 'pay-track')) return false;
  return !duty && (hasPlace || (step !== 'track' && step !== 'station'));
}

function Waiting({ player }: { player: number }) {
  const t = useTranslations('panel.waiting');
  const { party } = useWords();
  const { seats, held } = useDesk().snapshot;
  const bot = Boolean(seats[player]?.bot);
  return (
    <>
      <p className={styles.waiting}>
        <Icon name={bot ? 'bot' : 'clock'} />
        {t(bot ? 'bot' : 'person', { player: party(player) })}
      </p>
      {held.length === 0 && <Hint>{t('onlooker')}</Hint>}
    </>
  );
}

function Means({ player }: { player: number }) {
  const t = useTranslations('panel');
  const words = useWords();
  const game = useGame();
  const free = freeCash(game, player);
  return (
    <p className={styles.means}>
      <strong>{free === game.players[player]?.cash ? words.money(free) : t('freeCash', { amount: free })}</strong>
      {tableRoomOf(game).allowance?.(game, words)?.inWords(player)}
    </p>
  );
}
