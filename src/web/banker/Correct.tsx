import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { bankTrains, cashOf, corporationOf, isPlayer, must, owedBy, titleOf } from '../../engine/index.ts';
import type { Correction, CorporationId, Game, Party, PlayerId, TrainPlace } from '../../engine/index.ts';
import { trainPlace } from '../../i18n/corrections.ts';
import { Select } from '../../ui/Field.tsx';
import { useDesk, useGame, useWords } from '../table/context.ts';
import styles from './Banker.module.css';
import { ChangesDialog } from './ChangesDialog.tsx';
import {
  BooksFields,
  LotsFields,
  NumberField,
  OwnerField,
  presidentIn,
  Sequence,
  type Books,
  type Holder,
} from './fields.tsx';
import { hasPiles } from './position-form.ts';

interface FormProps {
  /** Only what differs from the game is a change, so that nothing stale is sent with it. */
  readonly onChange: (changes: Correction[]) => void;
}

const differ = (one: unknown, other: unknown): boolean => JSON.stringify(one) !== JSON.stringify(other);

const only = (changes: readonly (Correction | false | null)[]): Correction[] =>
  changes.flatMap((change) => change || []);

/** A form's values, and the corrections that take it there from where it began. */
function useForm<Value>(first: Value, changesOf: (value: Value, was: Value) => Correction[], { onChange }: FormProps) {
  const [was] = useState(first);
  const [value, setValue] = useState(first);
  function set(next: Value) {
    setValue(next);
    onChange(changesOf(next, was));
  }
  return [value, set] as const;
}

function PlayerForm({ player, ...props }: FormProps & { player: PlayerId }) {
  const t = useTranslations('banker.fields');
  const game = useGame();
  const [value, set] = useForm(
    { cash: cashOf(game, player), owed: owedBy(game, player) },
    ({ cash, owed }, was) =>
      only([
        cash !== was.cash && { what: 'cash', party: player, cash },
        owed !== was.owed && { what: 'owed', player, amount: owed },
      ]),
    props,
  );
  return (
    <div className={styles.fields}>
      <NumberField label={t('cash')} value={value.cash} onChange={(cash) => set({ ...value, cash })} />
      {titleOf(game).physical?.setOwed && (
        <NumberField label={t('owed')} value={value.owed} onChange={(owed) => set({ ...value, owed })} />
      )}
    </div>
  );
}

/** The cash comes last, since corrected holdings may float the corporation. */
function bookChanges(corporation: CorporationId, books: Books, was: Books): Correction[] {
  const { cash, cell, stations, shares, pool } = books;
  const president = cell ? presidentIn(books) : undefined;
  const moved = differ([shares, pool, president ?? null], [was.shares, was.pool, was.president]);
  return only([
    cell && differ(cell, was.cell) && { what: 'price', corporation, row: cell.row, column: cell.column },
    moved && { what: 'holdings', corporation, shares, pool, ...(president !== undefined && { president }) },
    stations !== was.stations && { what: 'stations', corporation, stations },
    cash !== was.cash && { what: 'cash', party: corporation, cash },
  ]);
}

function CorporationForm({ id, ...props }: FormProps & { id: CorporationId }) {
  const [value, set] = useForm<Books>(corporationOf(useGame(), id), (books, was) => bookChanges(id, books, was), props);
  return <BooksFields id={id} value={value} onChange={set} />;
}

function trainsAround(game: Game): { name: string; from: TrainPlace }[] {
  const all = [
    ...game.corporations.flatMap(({ id, trains }) => trains.map(({ name }) => ({ name, from: { corporation: id } }))),
    ...bankTrains(game).map(({ kind: { name }, pile }) => ({
      name,
      from: pile ? ('depot' as const) : ('pool' as const),
    })),
    ...[...titleOf(game).trainKinds.keys()].map((name) => ({ name, from: 'box' as const })),
  ];
  return all.filter((train, index) => all.findIndex((other) => !differ(train, other)) === index);
}

function TrainForm(props: FormProps) {
  const t = useTranslations('banker.correct');
  const words = useWords();
  const game = useGame();
  const [trains] = useState(() => trainsAround(game));
  const owners = game.corporations.filter(({ floated }) => floated).map(({ id }) => ({ corporation: id }));
  const places: TrainPlace[] = [...owners, 'depot', 'pool', 'box'];
  const placeOf = (index: number) => places.findIndex((place) => !differ(place, trains[index]?.from));
  const [value, set] = useForm(
    { train: 0, to: placeOf(0) },
    ({ train, to }) => only([to !== placeOf(train) && { what: 'train', ...must(trains[train]), to: must(places[to]) }]),
    props,
  );
  return (
    <>
      <Select
        label={t('train')}
        value={value.train}
        options={trains.map(({ name, from }, index) => ({
          value: index,
          label: t('trainAt', { train: name, place: trainPlace(words, from) }),
        }))}
        onChange={(train) => set({ train, to: placeOf(train) })}
      />
      <Select
        label={t('to')}
        hint={t('noWayBack')}
        value={value.to}
        options={places.map((place, index) => ({ value: index, label: trainPlace(words, place) }))}
        onChange={(to) => set({ ...value, to })}
      />
    </>
  );
}

function PrivatesForm(props: FormProps) {
  const game = useGame();
  const holders = [...game.players, ...game.corporations.filter(({ cell }) => cell)].map(({ id }) => id);
  const [value, set] = useForm<readonly { id: string; owner: Holder }[]>(
    game.companies,
    (cards, was) =>
      only(
        cards.map(
          ({ id, owner = null }, index) => owner !== was[index]?.owner && { what: 'owner', company: id, owner },
        ),
      ),
    props,
  );
  return value.map(({ id, owner }, index) => (
    <OwnerField
      key={id}
      id={id}
      holders={[...holders, null]}
      value={owner}
      onChange={(next) => set(value.with(index, { id, owner: next }))}
    />
  ));
}

function OrderForm(props: FormProps) {
  const t = useTranslations('banker.fields');
  const { party } = useWords();
  const [value, set] = useForm(
    useGame().order,
    (order, was) => only([differ(order, was) && { what: 'order', order }]),
    props,
  );
  return <Sequence label={t('order')} nameOf={party} value={value} onChange={set} />;
}

function LotsForm(props: FormProps) {
  const [value, set] = useForm(useGame().lots, (lots) => [{ what: 'lots', lots }], props);
  return <LotsFields value={value} onChange={set} />;
}

export function Correct({ onClose }: { onClose: () => void }) {
  const t = useTranslations('banker');
  const { party } = useWords();
  const game = useGame();
  const { decision } = useDesk();
  const [changes, setChanges] = useState<Correction[]>([]);
  const props = { onChange: setChanges };
  const inPlay = game.corporations.filter(({ cell, shares }) => cell ?? shares.some(Boolean));
  const ofParty = (id: Party) => ({
    value: `party ${id}`,
    label: party(id),
    form: isPlayer(id) ? <PlayerForm player={id} {...props} /> : <CorporationForm id={id} {...props} />,
  });
  const subjects = [
    ...[...game.players, ...inPlay].map(({ id }) => ofParty(id)),
    { value: 'trains', label: t('correct.trains'), form: <TrainForm {...props} /> },
    ...(game.companies.length > 0
      ? [{ value: 'privates', label: t('correct.privates'), form: <PrivatesForm {...props} /> }]
      : []),
    { value: 'order', label: t('fields.order'), form: <OrderForm {...props} /> },
    ...(hasPiles(game) ? [{ value: 'lots', label: t('fields.lots'), form: <LotsForm {...props} /> }] : []),
  ];
  const [subject, setSubject] = useState(ofParty(decision?.actor ?? 0).value);
  return (
    <ChangesDialog kind="correct" fields={{ changes }} onClose={onClose}>
      <Select
        label={t('correct.subject')}
        value={subject}
        options={subjects}
        onChange={(next) => {
          setSubject(next);
          setChanges([]);
        }}
      />
      <div key={subject} className={styles.part}>
        {subjects.find(({ value }) => value === subject)?.form}
      </div>
    </ChangesDialog>
  );
}
