import type { Action, Choice, Decision, PlayerId } from '../engine/index.ts';

/** What tells the choices of one type apart, in a choice and in its actions alike. */
const SUBJECTS = ['company', 'corporation', 'minor', 'train', 'tradeIn', 'from'] as const;

type Subjects = Partial<Record<(typeof SUBJECTS)[number], unknown>>;

const sameSubject = (a: Subjects, b: Subjects) => SUBJECTS.every((key) => a[key] === b[key]);

/** Whether an action asks for the deal that a choice describes, at whatever price. */
export const isDealOf = (choice: Choice, action: Action): boolean =>
  choice.consent !== undefined &&
  choice.type === action.type &&
  choice.by === action.by &&
  choice.power === action.power &&
  sameSubject(choice as Subjects, action as Subjects);

/** The other players who must agree to an action. */
export const consentFor = ({ choices }: Decision, action: Action): readonly PlayerId[] =>
  choices.find((choice) => isDealOf(choice, action))?.consent ?? [];
