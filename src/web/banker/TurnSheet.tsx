import { use, useState } from 'react';
import { useTranslations } from 'use-intl';
import { countOrdinary, operating, REVENUE_STEP } from '../../engine/index.ts';
import type { Action, CorporationId, Decision, Dividend } from '../../engine/index.ts';
import { say } from '../../i18n/messages.ts';
import type { Snapshot } from '../../play/index.ts';
import { planTurn, type TurnEntry, type TurnPlan } from '../../play/physical-turn.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { REPEATS } from '../../ui/press-guard.ts';
import { FindRun } from '../companion/index.ts';
import { useDesk, useGame, useViewpoint, useWords } from '../table/context.ts';
import { Reason } from '../table/panel/consequences/Reason.tsx';
import { Controls } from '../table/panel/controls/Controls.tsx';
import { Buttons } from '../table/panel/controls/Layout.tsx';
import { PowerButtons } from '../table/panel/controls/Powers.tsx';
import { Trouble } from '../table/panel/Foot.tsx';
import panel from '../table/panel/Panel.module.css';
import { Panel } from '../table/panel/Panel.tsx';
import { makes } from '../table/panel/pointing.ts';
import { Marker } from '../table/views/Badges.tsx';
import { Assets } from '../table/views/CorporationCard.tsx';
import styles from './Banker.module.css';
import { OpenDialogContext } from './dialogs.ts';
import { Keypad } from './Keypad.tsx';

type Figure = 'track' | 'station' | 'revenue' | 'mail' | 'apart';

const MOST_DIGITS = 5;

/** A revenue always ends in 0, so that digit need not be typed: 24 and 240 are the same. */
function amountOf(figure: Figure, typed: string): number {
  const number = Number(typed);
  return (figure === 'revenue' || figure === 'apart') && number % REVENUE_STEP !== 0 ? number * REVENUE_STEP : number;
}

const lastRunOf = ({ history }: Snapshot, corporation: CorporationId) =>
  history.moves
    .map(({ action }) => action)
    .findLast((action): action is Action<'declare-run'> => action.type === 'declare-run' && action.by === corporation);

interface TurnSheetProps {
  readonly decision: Decision;
  readonly entry: number;
  readonly asked: TurnPlan['asked'];
}

/** A corporation's costs, revenue and dividend on one sheet, which one button sends. */
export function TurnSheet({ decision, entry: position, asked }: TurnSheetProps) {
  const t = useTranslations();
  const { party } = useWords();
  const game = useGame();
  const { snapshot, choices, power, intent } = useDesk();
  const openDialog = use(OpenDialogContext);
  const corporation = operating(game);
  const { 'pay-track': track, answer: question, 'pay-station': station, 'declare-run': run } = asked;
  const [last] = useState(() => lastRunOf(snapshot, corporation.id));
  const [typed, setTyped] = useState<Partial<Record<Figure, string>>>({
    revenue: String(last?.revenue ?? 0),
    mail: String(last?.mail ?? 0),
  });
  // The first digit replaces what stands in a field, and the next ones follow it.
  const [target, aim] = useState<{ figure: Figure; fresh: boolean }>({
    figure: run ? 'revenue' : 'track',
    fresh: true,
  });
  const [yes, setYes] = useState(false);
  const [more, setMore] = useState(countOrdinary(game, corporation) === 0);

  // The usual panel takes over for a moment, and what has been typed waits here.
  if (power ?? intent ?? snapshot.proposals.some(({ kind }) => kind === 'deal'))
    return <Panel decision={decision} entry={position} />;

  const amount = (figure: Figure) => amountOf(figure, typed[figure] ?? '');
  const type = (figure: Figure, text: string | undefined) =>
    setTyped({ ...typed, [figure]: text?.slice(0, MOST_DIGITS) });
  const key = (text: string, fresh = false) => {
    type(target.figure, text.replace(/^0+(?=\d)/, ''));
    aim({ ...target, fresh });
  };
  const entry: TurnEntry = {
    track: amount('track'),
    yes,
    station: typed.station ? amount('station') : undefined,
    revenue: amount('revenue'),
    mail: amount('mail'),
    apart: amount('apart'),
    more,
  };
  const apart = run?.trains.find(({ id }) => id === run.apart);
  const shown = { track, station, revenue: run, mail: run?.mail, apart };
  const isUnchanged =
    run !== undefined && entry.revenue === last?.revenue && entry.track === 0 && entry.station === undefined && !more;

  return (
    <section className={panel.panel} aria-label={t('panel.label')} data-mine data-sheet>
      <header className={panel.head}>
        <Marker id={corporation.id} size={36} />
        <div aria-live="polite" aria-atomic="true">
          <h2>{t('banker.turn.heading')}</h2>
          <p>{t('panel.actingFor', { corporation: party(corporation.id), player: party(decision.awaited) })}</p>
        </div>
        <IconButton icon="edit" label={t('banker.correct.open')} onClick={() => openDialog?.('correct')} />
      </header>
      <Assets id={corporation.id} />
      <div className={panel.body}>
        <div className={styles.chips}>
          {track?.usual
            .filter((cost) => cost <= track.max)
            .map((cost) => (
              <Button
                key={cost}
                small
                data-track={cost}
                {...REPEATS}
                onClick={() => type('track', String(entry.track + cost))}
              >
                {t('banker.turn.addTrack', { cost })}
              </Button>
            ))}
          {station && station.usual <= station.max && (
            <Button
              small
              data-station
              aria-pressed={entry.station !== undefined}
              onClick={() => type('station', entry.station === undefined ? String(station.usual) : undefined)}
            >
              {t('banker.turn.addStation', { cost: station.usual })}
            </Button>
          )}
          {question && (
            <Button small data-question aria-pressed={yes} onClick={() => setYes(!yes)}>
              {say(t, `banker.questions.${question.step}`, { corporation: party(corporation.id) })}
            </Button>
          )}
        </div>
        <div className={styles.figures}>
          {(Object.keys(shown) as Figure[]).map(
            (figure) =>
              shown[figure] && (
                <label key={figure} data-figure={figure} data-aimed={figure === target.figure}>
                  {t(`banker.turn.${figure}`, { train: apart?.name ?? '' })}
                  <span>
                    <input
                      inputMode="none"
                      autoComplete="off"
                      placeholder={figure === 'station' ? '–' : '0'}
                      value={typed[figure] ?? ''}
                      onFocus={({ target: input }) => {
                        input.select();
                        aim({ figure, fresh: true });
                      }}
                      onChange={({ target: input }) => key(input.value.replace(/\D/g, ''))}
                    />
                    {amount(figure) !== Number(typed[figure] ?? '') && <i aria-hidden>0</i>}
                  </span>
                </label>
              ),
          )}
        </div>
        <Keypad
          onDigit={(digit) => key((target.fresh ? '' : (typed[target.figure] ?? '')) + digit)}
          onAdd={(change) => key(String(Math.max(0, amount(target.figure) + change)), true)}
          onErase={() => key(typed[target.figure]?.slice(0, -1) ?? '')}
        />
        <Controls choices={choices.filter((choice) => choice.type === 'buy-company')} />
        <PowerButtons />
      </div>
      <footer className={panel.foot}>
        <Trouble />
        <div className={styles.chips}>
          <Button small data-more aria-pressed={more} onClick={() => setMore(!more)}>
            {t('banker.turn.more')}
          </Button>
          {run && (
            <FindRun
              onRun={({ revenue, mail }) => setTyped({ ...typed, revenue: String(revenue), mail: String(mail) })}
            />
          )}
        </div>
        <div className={styles.finish}>
          <Finish entry={entry} runs={run !== undefined} isUnchanged={isUnchanged} />
        </div>
      </footer>
    </section>
  );
}

/** A button for each dividend, or one where there is none to choose. */
function Finish({ entry, runs, isUnchanged }: { entry: TurnEntry; runs: boolean; isUnchanged: boolean }) {
  const t = useTranslations();
  const game = useGame();
  const { send } = useDesk();
  const last = useViewpoint().lastDividend(operating(game).id);
  const { asked, refusal } = planTurn(game, entry);
  const finish = (dividend?: Dividend) =>
    send({ type: 'move', actions: planTurn(game, { ...entry, dividend }).actions });
  if (refusal) {
    return (
      <Notice tone="danger">
        <Reason refusal={refusal} />
      </Notice>
    );
  }
  if (!asked.dividend) {
    const isEmpty = runs && entry.revenue === 0;
    return (
      <Buttons>
        <Button look={isEmpty ? 'plain' : 'primary'} {...makes('turn')} onClick={() => finish()}>
          <span>
            {t(entry.more || entry.apart > 0 ? 'banker.turn.goOn' : 'banker.turn.done')}
            {(isEmpty || isUnchanged) && <small>{t(isEmpty ? 'banker.turn.nothing' : 'banker.turn.same')}</small>}
          </span>
        </Button>
      </Buttons>
    );
  }
  const usual = last?.revenue ? last.kind : 'payout';
  return (
    <Buttons>
      {asked.dividend.offers.toReversed().map(({ kind, perShare, cell: { price } }) => (
        <Button
          key={kind}
          look={kind === usual ? 'primary' : 'plain'}
          {...makes('turn', kind)}
          onClick={() => finish(kind)}
        >
          <span>
            {kind === usual && isUnchanged ? t('banker.turn.same') : t(`panel.dividend.${kind}`)}
            <small>
              {perShare > 0 ? t('banker.turn.pays', { perShare, price }) : t('banker.turn.keeps', { price })}
            </small>
          </span>
        </Button>
      ))}
    </Buttons>
  );
}
