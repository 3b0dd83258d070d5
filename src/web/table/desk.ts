import { useStore } from '@nanostores/react';
import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import { decision as decisionOf, makerOf } from '../../engine/index.ts';
import type { Action, ActionFields, ActionType, Choice, CompanyId, Decision, Game } from '../../engine/index.ts';
import { riskOf, type ForcedPurchase } from '../../play/foresight/index.ts';
import type { Command, Denial, GameSource, Snapshot, SendOptions } from '../../play/index.ts';
import { actionOf, powerGroups, type PowerGroup } from './choices.ts';
import { useProspects, type Prospects } from './run/prospects.ts';
import { useRunDesk, type RunDesk } from './run/run-desk.ts';
import { useStateFor } from './state-for.ts';
import { guardPointer } from '../../ui/press-guard.ts';

/** A move that waits to be confirmed, while the panel shows what follows from it. */
export interface Intent {
  readonly action: Action;
  /** The forced purchases that it would leave its maker unable to pay for. */
  readonly risks: readonly ForcedPurchase[];
}

type Take = <T extends ActionType>(choice: Choice<T> & { type: T }, fields: ActionFields[T]) => void;

/** What the player at this screen has in hand. The panel, the map and the lots share it, and every move clears it. */
export interface Desk {
  /** None while looking back, and once the game is over. */
  readonly decision: Decision | undefined;
  readonly snapshot: Snapshot;
  /** Whether this screen moves for the player who is awaited. */
  readonly mine: boolean;
  /** This screen's choices that are on show: those of the power in use, or else the ordinary ones. */
  readonly choices: readonly Choice[];
  readonly powers: readonly PowerGroup[];
  readonly power: PowerGroup | undefined;
  readonly openPower: (key: string | undefined) => void;
  readonly lot: CompanyId | undefined;
  readonly selectLot: (lot: CompanyId | undefined) => void;
  readonly run: RunDesk | undefined;
  /** Nothing where the table does without help. */
  readonly prospects: Prospects | undefined;
  readonly intent: Intent | undefined;
  /** Why the latest command was not carried out. */
  readonly trouble: Denial | 'fault' | undefined;
  /** Makes a move, unless it calls for a warning first. */
  readonly choose: Take;
  /** Shows what follows from a move, and waits. */
  readonly weigh: Take;
  /** Like `choose`, for a move that is spelt out already. */
  readonly make: (actions: readonly Action[], options?: SendOptions) => void;
  readonly confirm: () => void;
  readonly cancel: () => void;
  readonly send: (command: Command) => void;
}

/** A pass spends nothing, so it never needs a warning. */
const intentOf = (game: Game, action: Action): Intent => ({
  action,
  risks: action.type === 'pass' ? [] : riskOf(game, action, makerOf(game, action)),
});

export function useDeskFor(source: GameSource, game: Game, live: boolean): Desk {
  const snapshot = useStore(source.snapshot);
  const decision = useMemo(() => (live ? decisionOf(game) : undefined), [game, live]);
  const movers = snapshot.proposals.some(({ kind }) => kind === 'skip') ? [] : snapshot.movesFor;
  // The list is made anew with every snapshot, and the choices should outlast one that changes nothing for them.
  const seats = movers.join();
  const { powers, ordinary } = useMemo(() => {
    const own = decision?.choices.filter((choice) => seats.split(',').includes(String(makerOf(game, choice)))) ?? [];
    return { powers: powerGroups(own), ordinary: own.filter(({ power }) => power === undefined) };
  }, [game, decision, seats]);
  const mine = decision !== undefined && movers.includes(decision.awaited);

  const [opened, setOpened] = useStateFor<string>(game);
  const [lot, selectLot] = useStateFor<CompanyId>(game);
  const [intent, intend] = useStateFor<Intent>(ordinary);
  const [setback, setSetback] = useState<{ game: Game; trouble: Desk['trouble'] }>();
  // A move may be denied just because the game went on, so the word belongs to the position that it arrives in.
  const setTrouble = (trouble: Desk['trouble']) => setSetback({ game: source.snapshot.get().game, trouble });
  const power = powers.find(({ key }) => key === opened);
  const choices = power?.choices ?? ordinary;
  const run = useRunDesk(game, ordinary, snapshot);
  const prospects = useProspects(game, choices, intent?.action, snapshot.help.routes);
  useLayoutEffect(() => {
    if (mine) guardPointer();
  }, [mine, game]);
  const sending = useRef<Snapshot>(undefined);

  async function send(command: Command, options?: SendOptions) {
    // Over a slow line, a second tap must not become a second move.
    if (sending.current === snapshot) return;
    sending.current = snapshot;
    intend(undefined);
    setTrouble(undefined);
    try {
      const denial = await source.send(command, options);
      if (denial) setTrouble(denial);
    } catch (error) {
      console.error(error);
      setTrouble('fault');
    } finally {
      sending.current = undefined;
    }
  }

  function make(actions: readonly Action[], options?: SendOptions) {
    const [only, other] = actions;
    const weighed = only && !other && only.type !== 'run' ? intentOf(game, only) : undefined;
    if (weighed && weighed.risks.length > 0) intend(weighed);
    else void send({ type: 'move', actions }, options);
  }

  return {
    decision,
    snapshot,
    mine,
    choices,
    powers,
    power,
    openPower(key) {
      intend(undefined);
      setOpened(key);
    },
    lot,
    selectLot,
    run,
    prospects,
    intent,
    trouble: setback?.game === game ? setback.trouble : undefined,
    choose: (choice, fields) => make([actionOf(choice, fields)]),
    weigh: (choice, fields) => intend(intentOf(game, actionOf(choice, fields))),
    make,
    confirm: () => intent && void send({ type: 'move', actions: [intent.action] }),
    cancel: () => intend(undefined),
    send: (command) => void send(command),
  };
}
