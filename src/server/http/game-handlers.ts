import { decision } from '../../engine/index.ts';
import type { gameRoutes } from '../../protocol/game-routes.ts';
import { LIMITS, type Person } from '../../protocol/index.ts';
import { withState } from '../../play/index.ts';
import { RequestError } from '../errors.ts';
import {
  hiddenLines,
  requireActingHost,
  requireHost,
  requireMember,
  requireOpen,
  requirePlayer,
  visible,
} from '../games/access.ts';
import { carryOut, isRepeat, say } from '../games/commands.ts';
import type { Draft } from '../games/draft.ts';
import { createGame, uploadGame } from '../games/hosting.ts';
import { readLobby, readShelf } from '../games/lobby.ts';
import { shownEntry, waitsFor, type GameRecord } from '../games/record.ts';
import { rematch } from '../games/rematch.ts';
import { forgetGame, handSeat, leaveSeat, takeSeat } from '../games/seating.ts';
import { begin, beginIfFull, type BroughtLog } from '../games/start.ts';
import { readChat, readEntries, readGame } from '../games/store.ts';
import type { Actor, Edit } from '../games/tables.ts';
import { updateOf, viewOf } from '../games/views.ts';
import { askToGoPublic, castVote, claimSeat } from '../games/votes.ts';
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
  const { sql, tables } = services;
  const wholeLog: BroughtLog = ({ id, entry }) => readEntries(sql, id, 0, entry);
  const shown = (record: GameRecord, { id }: Person) => ({ view: viewOf(record, id, tables.nowAt(record.id)) });

  const look = async ({ params, query, caller }: AtGame<Person | undefined>) =>
    visible(await readGame(sql, params.id), { person: caller?.id, invitation: query?.invitation });

  const change = async ({ params, caller }: AtGame<Actor>, edit: Edit) =>
    shown((await tables.change(params.id, caller, edit)).record, caller);

  /** For somebody who may not be at the table yet. */
  const asInvited = (
    call: AtGame<Person> & { body: { invitation?: string } },
    edit: (draft: Draft, actor: Actor) => ReturnType<Edit>,
  ) => {
    const caller = { ...call.caller, invitation: call.body.invitation };
    return change({ ...call, caller }, (draft) => edit(draft, caller));
  };

  const asHost = (call: AtGame<Person>, edit: Edit) =>
    change(call, (draft) => {
      requireHost(draft.record, call.caller.id);
      return edit(draft);
    });

  return {
    lobby: ({ caller, query }) => readLobby(sql, caller?.id, query),
    shelf: ({ caller, params, query }) => readShelf(sql, params.shelf, caller?.id, query),
    createGame: async ({ caller, body }) => shown(await createGame(services, caller, body), caller),
    uploadGame: async ({ caller, body }) => shown(await uploadGame(services, caller, body), caller),
    rematch: async ({ caller, params }) => shown(await rematch(services, caller, params.id), caller),

    async game(call) {
      const record = await look(call);
      const { after: claimed = 0 } = call.query;
      const after = claimed > shownEntry(record) ? 0 : claimed;
      const entries = await readEntries(sql, record.id, after, shownEntry(record));
      return updateOf(record, call.caller?.id, after, entries, tables.nowAt(record.id));
    },
    async position(call) {
      const record = await look(call);
      if (!record.play) throw new RequestError('not-started');
      const { game } = await tables.matches.copyOf(record);
      return { view: viewOf(record, call.caller?.id, tables.nowAt(record.id)), game, decision: decision(game) ?? null };
    },
    async awaitTurn(call) {
      const { caller, params, query } = call;
      const isDue = (record: GameRecord) => record.status === 'finished' || waitsFor(record, caller.id);
      const wait = { person: caller.id, ms: 1000 * (query.seconds ?? LIMITS.waitSeconds.standard), isDue };
      const record = await services.live.waiters.until(params.id, wait, async () => {
        const record = await look({ caller, params });
        requirePlayer(record, caller.id);
        return record;
      });
      return { ...shown(record, caller), waitingForMe: waitsFor(record, caller.id) };
    },
    async download(call) {
      const record = await look(call);
      if (!record.header) throw new RequestError('not-started');
      const save = { ...record.header, log: await wholeLog(record) };
      return record.play ? withState(save, record.play) : save;
    },

    setSettings: (call) =>
      asHost(call, async (draft) => {
        const { record } = draft;
        if (Object.keys(call.body).some((key) => key !== 'name' && key !== 'visibility')) requireOpen(record);
        const { visibility, ...rest } = call.body;
        record.settings = { ...record.settings, ...rest, ...(visibility === 'invitation' && { visibility }) };
        if (visibility === 'public') askToGoPublic(draft, call.caller);
        await beginIfFull(draft, wholeLog);
      }),
    async cancelGame(call) {
      await asHost(call, ({ record }) => {
        if (record.members.length > 1) requireOpen(record);
        return 'deleted';
      });
      return {};
    },
    start: (call) =>
      change(call, (draft) => {
        requireActingHost(draft.record, call.caller.id, draft.now);
        requireOpen(draft.record);
        return begin(draft, wholeLog);
      }),
    renewInvitation: (call) => asHost(call, ({ record }) => void (record.invitation = newInvitation())),

    takeSeat: (call) =>
      asInvited(call, async (draft, actor) => {
        const { id, ...wish } = call.body;
        if (id !== undefined && (await isRepeat(services, draft, actor.id, id, wish))) return 'unchanged';
        await takeSeat(draft, actor, wish);
        await beginIfFull(draft, wholeLog);
        return 'changed';
      }),
    leaveSeat: (call) => change(call, (draft) => leaveSeat(draft, call.caller.id, call.params.seat)).then(() => ({})),
    handSeat: (call) =>
      change(call, async (draft) => {
        await handSeat(draft, call.caller.id, call.params.seat, call.body);
        await beginIfFull(draft, wholeLog);
      }),

    claimSeat: (call) =>
      asInvited(call, (draft, actor) => {
        claimSeat(draft, actor, call.params.seat);
      }),
    vote: (call) => asInvited(call, (draft) => castVote(draft, call.caller.id, call.params.vote, call.body)),
    attend: (call) =>
      change(call, ({ record }) => {
        requirePlayer(record, call.caller.id);
      }),
    forgetGame: (call) =>
      change(call, (draft) => {
        forgetGame(draft, call.caller.id);
      }).then(() => ({})),

    command: ({ caller, params, body }) => carryOut(services, caller, params.id, body),
    setPaused: (call) =>
      change(call, async (draft) => {
        const { record } = draft;
        requirePlayer(record, call.caller.id);
        if (record.status !== 'running') throw new RequestError(record.status === 'open' ? 'not-started' : 'game-over');
        record.paused = call.body.paused;
        // The clocks are set from the match.
        await draft.match();
      }),

    async chat(call) {
      const record = await look(call);
      const after = Math.max(call.query.after ?? 0, hiddenLines(record, call.caller?.id));
      return { lines: await readChat(sql, record.id, after, record.line) };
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
