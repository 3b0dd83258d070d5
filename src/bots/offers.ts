import { powersIn, type Action, type Choice, type Decision, type PlayerId } from '../engine/index.ts';

/** Whether an action asks for the deal that a choice describes, at whatever price. */
export const isDealOf = (choice: Choice, action: Action): boolean =>
  choice.consent !== undefined &&
  powersIn(choice).join() === powersIn(action).join() &&
  (choice.type !== 'lay-tile' || choice.lays.some(({ hex }) => 'hex' in action && hex === action.hex)) &&
  // What both name must be the same. A train goes by its id, whichever side is asked for.
  Object.entries(choice).every(
    ([key, value]) => key === 'name' || key === 'morePowers' || !(key in action) || Reflect.get(action, key) === value,
  );

/** The other players who must agree to an action. */
export const consentFor = ({ choices }: Decision, action: Action): readonly PlayerId[] =>
  choices.find((choice) => isDealOf(choice, action))?.consent ?? [];
