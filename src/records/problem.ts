import type { Refusal } from '../engine/index.ts';

export type ProblemCode =
  // The file as a whole
  | 'too-large'
  | 'too-long'
  | 'empty'
  | 'web-page'
  | 'address'
  | 'rails-save'
  | 'text-log'
  | 'not-utf8'
  | 'not-json'
  | 'broken-json'
  | 'cut-short'
  | 'cut-at-hash'
  | 'too-complex'
  | 'not-a-game'
  | 'newer-format'
  | 'bad-field'
  | 'bad-setup'
  | 'archived'
  | 'same-id'
  | 'no-such-action'
  // What a record says of itself
  | 'stops-early'
  | 'other-result'
  | 'pinned'
  | 'no-seed'
  // One of its actions
  | 'bad-numbering'
  | 'undo-unknown'
  | 'nothing-to-redo'
  | 'no-such-line'
  | 'illegal-move'
  | 'unknown-action'
  | 'unknown-id'
  | 'one-certificate'
  | 'certificate-not-on-sale'
  | 'certificate-not-held'
  | 'certificates-mismatch'
  | 'stated-price'
  | 'tile-copy'
  | 'share-with-player'
  | 'legs-apart'
  | 'ancient-route';

/** Why a file cannot be opened, or not to its end. */
export interface Problem {
  readonly code: ProblemCode;
  readonly figures: Readonly<Record<string, string | number>>;
  /** The file's id of the action at which it broke. */
  readonly at?: number;
  /** The rule that the action or the set-up broke. */
  readonly refusal?: Refusal;
  /** What in the file most likely led to it. */
  readonly cause?: Problem;
}

export const problem = (code: ProblemCode, figures: Problem['figures'] = {}): Problem => ({ code, figures });

export const illegal = (refusal: Refusal): Problem => ({ code: 'illegal-move', figures: {}, refusal });

export const unknownId = (id: string | number): Problem => problem('unknown-id', { id: String(id) });

export const isProblem = (value: object): value is Problem => (value as Partial<Problem>).code !== undefined;

/** Names the first field that a schema rejected. */
export function badField(issues: readonly { readonly path: readonly PropertyKey[] }[], within: string): Problem {
  const path = issues[0]?.path.map(String).join('.') ?? '';
  return problem('bad-field', { field: path === '' ? within : path });
}
