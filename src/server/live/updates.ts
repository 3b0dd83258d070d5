import type { Entry } from '../../records/index.ts';
import type { GameRecord, Now } from '../games/record.ts';
import { commonViewOf, newsOf, withSecrets, youOf } from '../games/views.ts';

/** Adds a field to the JSON of an object that has some already. */
const withField = (object: string, name: string, value: string): string => `${object.slice(0, -1)},"${name}":${value}}`;

/** Gives each socket's `update` as JSON. What they have in common, which is nearly all, is written only once. */
export function updatesOf(record: GameRecord, entries: readonly Entry[], now: Now) {
  const common = commonViewOf(record, now);
  const commonText = JSON.stringify(common);
  const news = new Map<number, string>();
  return (person: string | undefined, after: number): string => {
    const text = news.get(after) ?? JSON.stringify({ type: 'update', ...newsOf(record, after, entries, now) });
    news.set(after, text);
    const view = withSecrets(common, record, person);
    const viewText = view === common ? commonText : JSON.stringify(view);
    return withField(text, 'view', withField(viewText, 'you', JSON.stringify(youOf(record, person, now))));
  };
}
