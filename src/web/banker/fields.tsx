import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { cardOf, charterOf, titleOf } from '../../engine/index.ts';
import type { Cell, CompanyId, CorporationId, Party, PlayerId } from '../../engine/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Select, TextField } from '../../ui/Field.tsx';
import { useGame, useWords } from '../table/context.ts';
import styles from './Banker.module.css';

interface Editing<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

/** An empty field is 0. */
export function NumberField({ label, value, onChange }: Editing<number> & { label: string }) {
  return (
    <TextField
      label={label}
      inputMode="numeric"
      autoComplete="off"
      placeholder="0"
      value={value === 0 ? '' : String(value)}
      onFocus={({ target }) => target.select()}
      onChange={({ target }) => /^\d{0,6}$/.test(target.value) && onChange(Number(target.value))}
    />
  );
}

/** The price, and the row where the market has it more than once. */
function CellFields({ value, onChange }: Editing<Cell>) {
  const t = useTranslations('banker.fields');
  const { money } = useWords();
  const cells = titleOf(useGame()).market.rows.flatMap((row) => row.flatMap((cell) => cell ?? []));
  const prices = [...new Set(cells.map(({ price }) => price))].sort((a, b) => a - b);
  const at = (price: number) => cells.filter((cell) => cell.price === price);
  const nearest = (price: number) =>
    at(price).sort((a, b) => Math.abs(a.row - value.row) - Math.abs(b.row - value.row))[0];
  const alike = at(value.price);
  return (
    <>
      <Select
        label={t('price')}
        value={value.price}
        options={prices.map((price) => ({ value: price, label: money(price) }))}
        onChange={(price) => onChange(nearest(price) ?? value)}
      />
      {alike.length > 1 && (
        <Select
          label={t('row')}
          value={alike.findIndex(({ row, column }) => row === value.row && column === value.column)}
          options={alike.map(({ row }, index) => ({ value: index, label: String(row + 1) }))}
          onChange={(index) => onChange(alike[index] ?? value)}
        />
      )}
    </>
  );
}

/** What can be read off a corporation's charter, its certificates and the market. */
export interface Books {
  readonly cash: number;
  readonly cell: Cell | null;
  readonly stations: number;
  readonly shares: readonly number[];
  readonly pool: number;
  readonly president: PlayerId | null;
}

const leadersOf = ({ shares }: Books): PlayerId[] =>
  shares.flatMap((held, player) => (held === Math.max(...shares) ? player : []));

/** The one who was chosen, unless somebody else now holds more. */
export const presidentIn = (books: Books): PlayerId | undefined =>
  leadersOf(books).find((player) => player === books.president) ?? leadersOf(books)[0];

export function BooksFields({ id, value, onChange }: Editing<Books> & { id: CorporationId }) {
  const t = useTranslations('banker.fields');
  const { party } = useWords();
  const { shares: all, stationCosts } = charterOf(useGame(), id);
  const { cash, cell, stations, shares, pool } = value;
  const set = (changes: Partial<Books>) => onChange({ ...value, ...changes });
  const leaders = leadersOf(value);
  const unsold = shares.reduce((left, held) => left - held, all - pool);
  return (
    <>
      {cell && (
        <div className={styles.fields}>
          <NumberField label={t('cash')} value={cash} onChange={(next) => set({ cash: next })} />
          <CellFields value={cell} onChange={(next) => set({ cell: next })} />
          {stationCosts.length > 1 && (
            <NumberField label={t('stations')} value={stations} onChange={(next) => set({ stations: next })} />
          )}
        </div>
      )}
      <fieldset className={styles.part}>
        <legend>{t('shares')}</legend>
        <div className={styles.fields} data-narrow>
          {shares.map((held, player) => (
            <NumberField
              key={player}
              label={party(player)}
              value={held}
              onChange={(next) => set({ shares: shares.with(player, next) })}
            />
          ))}
          <NumberField label={t('pool')} value={pool} onChange={(next) => set({ pool: next })} />
        </div>
        {unsold > 0 && <p className={styles.note}>{t('unsold', { count: unsold })}</p>}
      </fieldset>
      {cell && leaders.length > 1 && Math.max(...shares) > 0 && (
        <Select
          label={t('president')}
          value={presidentIn(value) ?? 0}
          options={leaders.map((player) => ({ value: player, label: party(player) }))}
          onChange={(president) => set({ president })}
        />
      )}
    </>
  );
}

/** Who has a card: a party, nobody any more, or nobody yet. */
export type Holder = Party | null | undefined;

export function OwnerField({
  id,
  holders,
  value,
  onChange,
}: Editing<Holder> & { id: CompanyId; holders: readonly Holder[] }) {
  const t = useTranslations('banker.fields');
  const { party, company, cardName } = useWords();
  const { toCorporations } = cardOf(useGame(), id);
  const possible = holders.filter((holder) => typeof holder !== 'string' || toCorporations);
  const nameOf = (holder: Holder) => (holder === null ? t('out') : holder === undefined ? t('onSale') : party(holder));
  return (
    <Select
      label={`${company(id)} · ${cardName(id)}`}
      value={possible.indexOf(value)}
      options={possible.map((holder, index) => ({ value: index, label: nameOf(holder) }))}
      onChange={(index) => onChange(possible[index])}
    />
  );
}

interface SequenceProps<Item> extends Editing<readonly Item[]> {
  readonly label: string;
  readonly nameOf: (item: Item) => string;
}

/** Puts things in order by tapping them, the first first. They stay where they are, and show their places. */
export function Sequence<Item extends string | number>({ label, nameOf, value, onChange }: SequenceProps<Item>) {
  const t = useTranslations('banker.fields');
  const [tapped, setTapped] = useState<readonly Item[]>([]);
  const picked = tapped.filter((item) => value.includes(item));
  function tap(item: Item) {
    const next = picked.includes(item) ? picked.filter((other) => other !== item) : [...picked, item];
    setTapped(next);
    onChange([...next, ...value.filter((other) => !next.includes(other))]);
  }
  const listed = value.toSorted((a, b) => String(a).localeCompare(String(b), 'en', { numeric: true }));
  return (
    <fieldset className={styles.part}>
      <legend>{label}</legend>
      <p className={styles.note}>{t('tapInOrder')}</p>
      <div className={styles.chips}>
        {listed.map((item) => (
          <Button key={item} small aria-pressed={picked.includes(item)} onClick={() => tap(item)}>
            <b>{value.indexOf(item) + 1}</b> {nameOf(item)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

/** One sequence for each pile. */
export function LotsFields({ value, onChange }: Editing<readonly CompanyId[]>) {
  const t = useTranslations('banker.fields');
  const { company } = useWords();
  const game = useGame();
  const kindOf = (lot: CompanyId) => cardOf(game, lot).kind;
  return [...new Set(value.map(kindOf))]
    .sort()
    .map((kind) => (
      <Sequence
        key={kind}
        label={t('lots')}
        nameOf={company}
        value={value.filter((lot) => kindOf(lot) === kind)}
        onChange={(pile) => onChange([...pile, ...value.filter((lot) => kindOf(lot) !== kind)])}
      />
    ));
}
