import type { Command } from 'commander';
import { decision, nameOf, REVENUE_STEP, titleOf, type Action, type Choice, type Game } from '../engine/index.ts';
import { explainRefusal } from '../i18n/explain.ts';
import { actionsOf } from '../play/actions-of.ts';
import { Match } from '../play/match/match.ts';
import { actionSchema, factsOf } from '../records/index.ts';
import { openGameFile, type FileError } from './game-file.ts';
import { fail, print, printJson } from './output.ts';
import { isSameFile, storeMove } from './store-move.ts';

export interface PlayOptions {
  /** A number from the list, or an action as JSON. */
  readonly move?: string;
  readonly out?: string;
  readonly json?: true;
}

/** One legal move. Its price may be raised as far as `max`, in steps of `multiple`. */
interface Listed extends Pick<Choice, 'consent'> {
  readonly number: number;
  readonly action: Action;
  readonly max?: number;
  readonly multiple?: number;
}

const multipleOf = (choice: Choice): number =>
  'multiple' in choice ? choice.multiple : choice.type === 'declare-run' ? REVENUE_STEP : 1;

function movesOf(game: Game): Listed[] {
  const moves = (decision(game)?.choices ?? []).flatMap((choice) =>
    actionsOf(game, choice).map((action) => ({
      action,
      ...('max' in choice &&
        choice.max > ('min' in choice ? choice.min : 0) && { max: choice.max, multiple: multipleOf(choice) }),
      ...(choice.consent?.length && { consent: choice.consent }),
    })),
  );
  return moves.map((move, index) => ({ number: index + 1, ...move }));
}

function readMove(text: string, game: Game): Action | string {
  if (/^\d+$/.test(text)) return movesOf(game)[Number(text) - 1]?.action ?? `There is no move ${text} in the list.`;
  try {
    const { data, error } = actionSchema.safeParse(JSON.parse(text));
    if (data) return data;
    const field = error.issues[0]?.path.join('.');
    return field
      ? `The move’s “${field}” is missing, or is not what an action holds there.`
      : 'The move must be a JSON object.';
  } catch {
    return 'The move is neither a number from the list nor JSON.';
  }
}

function describe({ number, action, max, consent }: Listed, game: Game): string {
  const { type, by, ...fields } = action;
  const details = Object.entries(fields).map(
    ([key, value]) => `${key} ${typeof value === 'string' ? value : JSON.stringify(value)}`,
  );
  const notes = [max && `up to ${max}`, consent && `needs ${consent.map((player) => nameOf(game, player)).join(', ')}`];
  const terms = notes.map((note) => (note ? ` (${note})` : '')).join('');
  return `${String(number).padStart(4)}  ${nameOf(game, by)}: ${[type, ...details].join(', ')}${terms}`;
}

function show(game: Game, json: boolean): void {
  const now = decision(game);
  const moves = movesOf(game);
  const facts = factsOf(game);
  if (json) printJson({ ok: true, over: !now, step: now?.step, awaited: now?.awaited, moves, facts });
  else if (!now) print('The game is over.');
  else
    print(
      [
        `${String(facts.round)}${now.step === game.round.kind ? '' : `, ${now.step}`}: waiting for ${nameOf(game, now.awaited)}`,
        ...moves.map((move) => describe(move, game)),
      ].join('\n'),
    );
}

/** Makes a move and stores the game, or says why not. */
async function make(match: Match, move: string, from: string, to: string): Promise<FileError | undefined> {
  const before = match.toSave();
  const action = readMove(move, match.game);
  if (typeof action === 'string') return { code: 'bad-move', message: action };
  const refusal = match.perform({ type: 'move', actions: [action] });
  if (refusal && 'code' in refusal)
    return { code: refusal.code, message: explainRefusal(refusal, undefined, titleOf(match.game)) };
  return storeMove(from, to, before, match.toSave());
}

/** Lists the legal moves of a saved game, after making one if it is given. It takes consent for granted. */
export async function playMove(file: string, { move, out, json }: PlayOptions, command: Command): Promise<void> {
  const refuse = (error: FileError) => {
    fail(`${file}: ${error.message}`);
    if (json) printJson({ ok: false, error });
  };
  if (move === undefined && out !== undefined) command.error('error: --out needs a --move');
  const opened = await openGameFile(file, {});
  if (!opened.ok) {
    refuse(opened.error);
    return;
  }
  // Writing a save over a record would lose its chat and its undone moves.
  if (move !== undefined && opened.imported && isSameFile(file, out ?? file)) {
    command.error('error: a record of 18xx.games is left as it is; name a save with --out');
  }
  const match = new Match(opened.save);
  const error = move === undefined ? undefined : await make(match, move, file, out ?? file);
  if (error) refuse(error);
  else show(match.game, json === true);
}
