import { decision } from '../../engine/index.ts';
import type { gameRoutes } from '../../protocol/game-routes.ts';
import type { Person } from '../../protocol/index.ts';
import { withBots } from '../../play/index.ts';
import { RequestError } from '../errors.ts';
import { requireHost, requireMember, requireOpen, visible } from '../games/access.ts';
import { carryOut, say } from '../games/commands.ts';
import { createGame, rematch, uploadGame } from '../games/hosting.ts';
import { readLobby, readShelf } from '../games/lobby.ts';
import { shownEntry, type GameRecord } from '../games/record.ts';
import { begin, beginIfFull, handSeat, leaveSeat, takeSeat, type BroughtLog } from '../games/seating.ts';
import { readChat, readEntries, readGame } from '../games/store.ts';
import type { Actor, Edit } from '../games/tables.ts';
import { updateOf, viewOf } from '../games/views.ts';
import { readNotes, writeNotes } from '../people/notes.ts';
import { newInvitation } from '../secrets.ts';
import type { Services } from '../services.ts';
import type { Handlers } from './call.ts';

interface AtGame<Who> {
  readonly params: { readonly id: string };
  readonly query?: { readonly invitation?: string };
  readonly caller: Who;
}

export function gameHandlers(services: Services): Handlers<keyof typeof gameRoutes> {
  const { sql, tables, now } = services;
  const wholeLog: BroughtLog = ({ id, entry }) => readEntries(sql, id, 0, entry);
  const shown = (record: GameRecord, { id }: Person) => ({ view: viewOf(record, id, now()) });

  const look = async ({ params, query, caller }: AtGame<Person | undefined>) =>
    visible(await readGame(sql, params.id), { person: caller?.id, invitation: query?.invitation });

  const change = async ({ params, caller }: AtGame<Actor>, edit: Edit) =>
    shown((await tables.change(params.id, caller, edit)).record, caller);

  const asHost = (call: AtGame<Person>, edit: Edit) =>
    change(call, (draft) => {
      requireHost(draft.record, call.caller.id, draft.now);
      return edit(draft);
    });

  return {
    lobby: ({ caller }) => readLobby(sql, caller?.id),
    shelf: ({ caller, params, query }) => readShelf(sql, params.shelf, caller?.id, query.cursor),
    createGame: async ({ caller, body }) => shown(await createGame(services, caller, body), caller),
    uploadGame: async ({ caller, body }) => shown(await uploadGame(services, caller, body), caller),
    async rematch({ caller, params }) {
      return shown(visible(await rematch(services, caller, params.id), { person: caller.id }), caller);
    },

    async game(call) {
      const record = await look(call);
      const { after: claimed = 0 } = call.query;
      const after = claimed > shownEntry(record) ? 0 : claimed;
      return updateOf(
        record,
        call.caller?.id,
        after,
        await readEntries(sql, record.id, after, shownEntry(record)),
        now(),
      );
    },
    async position(call) {
      const record = await look(call);
      if (!record.play || !record.header) throw new RequestError('not-started');
      const game = { ...(await tables.matches.copyOf(record)).game, setup: record.header.setup };
      return { view: viewOf(record, call.caller?.id, now()), game, decision: decision(game) ?? null };
    },
    async download(call) {
      const record = await look(call);
      if (!record.header || !record.play) throw new RequestError('not-started');
      return withBots({ ...record.header, log: await wholeLog(record) }, record.play);
    },

    setSettings: (call) =>
      asHost(call, async (draft) => {
        const { record } = draft;
        if (Object.keys(call.body).some((key) => key !== 'name' && key !== 'visibility')) requireOpen(record);
        record.settings = { ...record.settings, ...call.body };
        await beginIfFull(draft, wholeLog);
      }),
    async cancelGame(call) {
      await asHost(call, ({ record }) => {
        requireOpen(record);
        return 'deleted';
      });
      return {};
    },
    start: (call) =>
      asHost(call, (draft) => {
        requireOpen(draft.record);
        return begin(draft, wholeLog);
      }),
    renewInvitation: (call) => asHost(call, ({ record }) => void (record.invitation = newInvitation())),

    takeSeat({ params, caller: person, body }) {
      const caller = { ...person, invitation: body.invitation };
      return change({ params, caller }, async (draft) => {
        await takeSeat(draft, caller, body);
        await beginIfFull(draft, wholeLog);
      });
    },
    leaveSeat: (call) => change(call, (draft) => leaveSeat(draft, call.caller.id, call.params.seat)).then(() => ({})),
    handSeat: (call) =>
      change(call, async (draft) => {
        await handSeat(draft, call.caller.id, call.params.seat, call.body);
        await beginIfFull(draft, wholeLog);
      }),

    command: ({ caller, params, body }) => carryOut(services, caller, params.id, body),
    setPaused: (call) =>
      change(call, async (draft) => {
        const { record } = draft;
        requireMember(record, call.caller.id);
        if (record.status !== 'running') throw new RequestError(record.status === 'open' ? 'not-started' : 'game-over');
        record.paused = call.body.paused;
        // The clocks are set from the match.
        await draft.match();
      }),

    async chat(call) {
      const { id, line } = await look(call);
      return { lines: await readChat(sql, id, call.query.after ?? 0, line) };
    },
    say: ({ caller, params, body }) => say(services, caller, params.id, body).then(() => ({})),
    async notes(call) {
      const { id } = await look(call);
      return readNotes(sql, call.caller.id, id);
    },
    async setNotes(call) {
      const record = await look(call);
      requireMember(record, call.caller.id);
      return writeNotes(sql, call.caller.id, record.id, call.body);
    },
  };
}
