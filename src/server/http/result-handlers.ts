import { listTitles } from '../../engine/index.ts';
import type { Person } from '../../protocol/index.ts';
import type { resultRoutes } from '../../protocol/result-routes.ts';
import type { seasonRoutes } from '../../protocol/season-routes.ts';
import { RequestError } from '../errors.ts';
import { readMe } from '../people/accounts.ts';
import { readProfile, setShowing } from '../results/profiles.ts';
import { readLadders } from '../results/ratings.ts';
import * as seasons from '../results/seasons.ts';
import { standingsAsCsv } from '../results/standings.ts';
import type { Services } from '../services.ts';
import type { Handlers } from './call.ts';

export function resultHandlers({ sql }: Services): Handlers<keyof typeof resultRoutes> {
  return {
    person: ({ params, caller }) => readProfile(sql, params.id, caller?.id),
    async setShowing({ caller, body }) {
      await setShowing(sql, caller.id, body);
      return { me: await readMe(sql, caller.id) };
    },
    async ratings({ query, caller }) {
      const titles = listTitles().filter(({ id }) => id === (query.title ?? id));
      if (titles.length === 0) throw new RequestError('bad-request', { field: 'query.title', detail: 'is no title' });
      return { titles: await readLadders(sql, titles, caller?.id) };
    },
  };
}

export function seasonHandlers({ sql, now }: Services): Handlers<keyof typeof seasonRoutes> {
  const shown = async (id: string, caller: Person | undefined, invitation?: string) => ({
    season: await seasons.readSeason(sql, id, caller?.id, invitation),
  });
  return {
    seasons: async ({ caller }) => ({ seasons: await seasons.seasonsOf(sql, caller.id) }),
    createSeason: async ({ caller, body }) => shown(await seasons.createSeason(sql, caller.id, body, now()), caller),
    season: ({ params, query, caller }) => shown(params.id, caller, query.invitation),
    async exportSeason({ params, caller }) {
      const { season } = await shown(params.id, caller);
      return standingsAsCsv(season.standings ?? [], caller.locale);
    },
    setSeason: ({ params: { id }, caller, body }) =>
      seasons.setSeason(sql, id, caller.id, body).then(() => shown(id, caller)),
    deleteSeason: ({ params, caller }) => seasons.deleteSeason(sql, params.id, caller.id).then(() => ({})),
    renewSeasonInvitation: ({ params: { id }, caller }) =>
      seasons.renewInvitation(sql, id, caller.id).then(() => shown(id, caller)),
    joinSeason: ({ params: { id }, caller, body }) =>
      seasons.joinSeason(sql, id, caller.id, body.invitation, now()).then(() => shown(id, caller)),
    leaveSeason: ({ params, caller }) =>
      seasons.removeMember(sql, params.id, caller.id, params.person).then(() => ({})),
  };
}
