import type { ActionType, Choice, CompanyId, Decision, StepName } from '../../engine/index.ts';

export const ofType = <T extends ActionType>(choices: readonly Choice[], type: T): Choice<T>[] =>
  choices.filter((choice): choice is Choice & Choice<T> => choice.type === type);

/** The choices that one private opens, or two that are used together. */
export interface PowerGroup {
  readonly key: string;
  readonly companies: readonly [CompanyId, ...CompanyId[]];
  readonly choices: readonly [Choice, ...Choice[]];
}

export function powerGroups(choices: readonly Choice[]): PowerGroup[] {
  const groups = new Map<string, PowerGroup>();
  for (const choice of choices) {
    if (choice.power === undefined || choice.type === 'pass') continue;
    const second = choice.type === 'lay-tile' && choice.secondPower ? [choice.secondPower] : [];
    const companies = [choice.power, ...second] as const;
    const key = companies.join('+');
    const earlier = groups.get(key)?.choices;
    groups.set(key, { key, companies, choices: earlier ? [...earlier, choice] : [choice] });
  }
  return [...groups.values()];
}

const STEPS_OF_A_POWER: readonly StepName[] = ['power-station', 'power-choice', 'player-order'];

/** The power for whose sake alone the game is waiting. It needs no button. */
export const demandedPower = ({ step, actor }: Decision, groups: readonly PowerGroup[]): PowerGroup | undefined =>
  STEPS_OF_A_POWER.includes(step) ? groups.find(({ choices }) => choices[0].by === actor) : undefined;
