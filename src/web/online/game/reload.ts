import { reloadIntoUpdate } from '../../app/update.ts';
import { remembered } from '../../../ui/remembered.ts';

const reloadedFor = remembered('reloadedFor', 'sessionStorage');

/** Once for each version of the rules, so that a stale cache on the way cannot make the page reload for ever. */
export function reloadFor(rules: string): void {
  if (reloadedFor.get() !== rules && reloadedFor.set(rules)) void reloadIntoUpdate();
}
