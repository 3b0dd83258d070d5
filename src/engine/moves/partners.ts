import type { CompanyId } from '../game/ids.ts';
import type { Partners } from './actions.ts';

type Powered = Readonly<Partners & { power?: CompanyId; type?: string }>;

/** All the privates that an action or a choice uses, in order. */
export const powersIn = ({ power, secondPower, morePowers = [] }: Powered): CompanyId[] =>
  [power, secondPower, ...morePowers].filter((id) => id !== undefined);

/** The fields that name all but the first of some privates. */
export const partnersAmong = ([, secondPower, ...morePowers]: readonly CompanyId[]): Partners => ({
  ...(secondPower !== undefined && { secondPower }),
  ...(morePowers.length > 0 && { morePowers }),
});

/** What an action must repeat of the choice that it takes up. */
export const partnersOf = (choice: Powered): Partners => partnersAmong(powersIn(choice));
