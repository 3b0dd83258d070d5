import { useMemo } from 'react';
import { useTranslations } from 'use-intl';
import { decision as decisionOf } from '../../engine/index.ts';
import type {
  Action,
  ActionFields,
  ActionType,
  Choice,
  CompanyId,
  Decision,
  Game,
  PlayerId,
} from '../../engine/index.ts';
import { explainRefusal } from '../../i18n/explain.ts';
import { movesOfRun, type GameSource, type RunPlan, type SubmitOptions } from '../../play/index.ts';
import { powerGroups, type PowerGroup } from './choices.ts';
import { useRunDesk, type RunDesk } from './run/run-desk.ts';
import { useStateFor } from './state-for.ts';

/** A move that waits for other players to agree. */
export interface Proposal {
  readonly choice: Choice;
  readonly action: Action;
  readonly waitingFor: readonly PlayerId[];
}

/** What the player on turn has in hand. The panel, the map and the lots share it, and every move clears it. */
export interface Desk {
  /** None while looking back, and once the game is over. */
  readonly decision: Decision | undefined;
  /** The choices on show: those of the power in use, or else the ordinary ones. */
  readonly choices: readonly Choice[];
  readonly powers: readonly PowerGroup[];
  readonly power: PowerGroup | undefined;
  readonly openPower: (key: string | undefined) => void;
  readonly lot: CompanyId | undefined;
  readonly selectLot: (lot: CompanyId | undefined) => void;
  readonly run: RunDesk | undefined;
  readonly proposal: Proposal | undefined;
  /** Why the latest move was not made. */
  readonly trouble: string | undefined;
  /** Makes the move, once everybody whose consent it needs has agreed. */
  readonly choose: <T extends ActionType>(choice: Choice<T> & { type: T }, fields: ActionFields[T]) => void;
  readonly answer: (agreed: boolean) => void;
  readonly submitRun: (plan: RunPlan) => void;
}

function actionOf<T extends ActionType>({ type, by, power }: Choice<T>, fields: ActionFields[T]): Action {
  return { type, by, ...(power === undefined ? {} : { power }), ...fields } as Action;
}

export function useDeskFor(source: GameSource, game: Game, live: boolean): Desk {
  const t = useTranslations('panel');
  const decision = useMemo(() => (live ? decisionOf(game) : undefined), [game, live]);
  const powers = useMemo(() => powerGroups(decision?.choices ?? []), [decision]);
  const ordinary = useMemo(() => decision?.choices.filter(({ power }) => power === undefined) ?? [], [decision]);
  const [opened, openPower] = useStateFor<string>(game);
  const [lot, selectLot] = useStateFor<CompanyId>(game);
  const [proposal, propose] = useStateFor<Proposal>(game);
  const [trouble, setTrouble] = useStateFor<string>(game);
  const run = useRunDesk(game, decision);
  const power = powers.find(({ key }) => key === opened);

  async function submit(actions: readonly Action[], options?: SubmitOptions) {
    try {
      const refusal = await source.submit(actions, options);
      if (refusal) setTrouble(explainRefusal(refusal));
    } catch (error) {
      console.error(error);
      setTrouble(t('fault'));
    }
  }

  function pursue(next: Proposal) {
    const agreed = next.waitingFor.length === 0;
    propose(agreed ? undefined : next);
    if (agreed) void submit([next.action]);
  }

  return {
    decision,
    choices: power?.choices ?? ordinary,
    powers,
    power,
    openPower,
    lot,
    selectLot,
    run,
    proposal,
    trouble,
    choose(choice, fields) {
      pursue({ choice: choice as Choice, action: actionOf(choice, fields), waitingFor: choice.consent ?? [] });
    },
    answer(agreed) {
      const [asked, ...waitingFor] = proposal?.waitingFor ?? [];
      if (!proposal || asked === undefined) return;
      if (agreed) pursue({ ...proposal, waitingFor });
      else {
        propose(undefined);
        setTrouble(t('declined', { player: game.setup.players[asked] ?? '' }));
      }
    },
    submitRun: (plan) => void submit(movesOfRun(game, plan), { best: run?.best?.revenue }),
  };
}
