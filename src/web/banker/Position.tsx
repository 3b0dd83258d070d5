import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { charterOf, titleOf, trainsLeft } from '../../engine/index.ts';
import { Button, IconButton } from '../../ui/Button.tsx';
import { Segmented, Select, Switch } from '../../ui/Field.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { useGame, useWords } from '../table/context.ts';
import { Folded } from '../table/panel/controls/Layout.tsx';
import { Marker } from '../table/views/Badges.tsx';
import styles from './Banker.module.css';
import { ChangesDialog } from './ChangesDialog.tsx';
import { BooksFields, LotsFields, NumberField, OwnerField, Sequence } from './fields.tsx';
import {
  blankCorporation,
  blankPosition,
  cardsLeft,
  hasPiles,
  parsOf,
  positionFields,
  type CorporationEntry,
  type PositionForm,
} from './position-form.ts';

interface PartProps {
  readonly form: PositionForm;
  readonly set: (changes: Partial<PositionForm>) => void;
}

function TrainsField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: readonly string[];
  onChange: (names: readonly string[]) => void;
}) {
  const t = useTranslations('banker.position');
  const names = [...titleOf(useGame()).trainKinds.keys()];
  return (
    <fieldset className={styles.part}>
      <legend>{label}</legend>
      <div className={styles.chips}>
        {value.map((train, index) => (
          <Button
            key={index}
            small
            aria-label={t('removeTrain', { train })}
            onClick={() => onChange(value.toSpliced(index, 1))}
          >
            {train} <Icon name="close" size={14} />
          </Button>
        ))}
        <Select
          hideLabel
          label={t('addTrain')}
          value=""
          options={[{ value: '', label: t('addTrain') }, ...names.map((name) => ({ value: name, label: name }))]}
          onChange={(name) => onChange([...value, name])}
        />
      </div>
    </fieldset>
  );
}

function RoundFields({ form, set }: PartProps) {
  const t = useTranslations('banker.position');
  const game = useGame();
  const { phases, depot } = titleOf(game);
  const setPhase = (phase: string) =>
    set({ phase, of: phases.find(({ name }) => name === phase)?.operatingRounds ?? 1 });
  return (
    <>
      <Segmented
        label={t('round')}
        value={form.round}
        options={(['stock', 'operating'] as const).map((kind) => ({ value: kind, label: t(`kinds.${kind}`) }))}
        onChange={(round) => set({ round })}
      />
      <div className={styles.fields}>
        <Select
          label={t('phase')}
          value={form.phase}
          options={phases.map(({ name }) => ({ value: name, label: name }))}
          onChange={setPhase}
        />
        <NumberField label={t('stockRound')} value={form.stockRound} onChange={(stockRound) => set({ stockRound })} />
        {form.round === 'operating' && (
          <>
            <NumberField label={t('number')} value={form.number} onChange={(number) => set({ number })} />
            <NumberField label={t('of')} value={form.of} onChange={(of) => set({ of })} />
          </>
        )}
        <Select
          label={t('next')}
          value={form.pile}
          options={depot.map(({ sides }, pile) => ({ value: pile, label: sides.map(({ name }) => name).join('/') }))}
          onChange={(pile) => set({ pile, left: trainsLeft(game, pile) })}
        />
        {Number.isFinite(form.left) && (
          <NumberField label={t('left')} value={form.left} onChange={(left) => set({ left })} />
        )}
      </div>
      {form.round === 'operating' && (
        <Switch label={t('underWay')} checked={form.underWay} onChange={(underWay) => set({ underWay })} />
      )}
      <TrainsField label={t('discarded')} value={form.discarded} onChange={(discarded) => set({ discarded })} />
    </>
  );
}

function PlayerFields({ form, set }: PartProps) {
  const t = useTranslations('banker');
  const { party } = useWords();
  const canOwe = titleOf(useGame()).physical?.setOwed !== undefined;
  return (
    <>
      <fieldset className={styles.part}>
        <legend>{t('position.players')}</legend>
        <div className={styles.fields}>
          {form.cash.map((cash, player) => (
            <NumberField
              key={player}
              label={party(player)}
              value={cash}
              onChange={(next) => set({ cash: form.cash.with(player, next) })}
            />
          ))}
          {canOwe &&
            form.owed.map((owed, player) => (
              <NumberField
                key={player}
                label={t('position.owes', { player: party(player) })}
                value={owed}
                onChange={(next) => set({ owed: form.owed.with(player, next) })}
              />
            ))}
        </div>
      </fieldset>
      <Sequence label={t('fields.order')} nameOf={party} value={form.order} onChange={(order) => set({ order })} />
    </>
  );
}

function CharterFields({ form, set, entry }: PartProps & { entry: CorporationEntry }) {
  const t = useTranslations('banker');
  const { party, money } = useWords();
  const game = useGame();
  const { id } = entry;
  const change = (changes: Partial<CorporationEntry>) =>
    set({ corporations: form.corporations.map((each) => (each === entry ? { ...entry, ...changes } : each)) });
  const remove = () =>
    set({
      corporations: form.corporations.filter((each) => each !== entry),
      owners: Object.fromEntries(
        Object.entries(form.owners).map(([card, owner]) => [card, owner === id ? null : owner]),
      ),
    });
  return (
    <section className={styles.charter} aria-label={party(id)}>
      <header>
        <Marker id={id} size={30} />
        <h3>{charterOf(game, id).name}</h3>
        <IconButton icon="trash" label={t('position.remove', { corporation: party(id) })} onClick={remove} />
      </header>
      <BooksFields id={id} value={entry} onChange={change} />
      <div className={styles.fields}>
        <Select
          label={t('fields.par')}
          value={entry.par}
          options={parsOf(game, id).map(({ price }) => ({ value: price, label: money(price) }))}
          onChange={(par) => change({ par })}
        />
        {entry.floated && (
          <Select
            label={t('position.turns')}
            value={entry.turns}
            options={['0', '1', '2+'].map((label, value) => ({ value, label }))}
            onChange={(turns) => change({ turns })}
          />
        )}
      </div>
      <Switch
        label={t('position.floated')}
        checked={entry.floated}
        onChange={(floated) => change({ floated, trains: [] })}
      />
      {entry.floated && form.round === 'operating' && form.underWay && (
        <Switch label={t('position.operated')} checked={entry.done} onChange={(done) => change({ done })} />
      )}
      {entry.floated && (
        <TrainsField label={t('position.trains')} value={entry.trains} onChange={(trains) => change({ trains })} />
      )}
    </section>
  );
}

function CardFields({ form, set }: PartProps) {
  const t = useTranslations('banker.position');
  const game = useGame();
  const cards = cardsLeft(game, form);
  const nobody = hasPiles(game) ? [undefined, null] : [null];
  const parties = [...game.players, ...form.corporations].map(({ id }) => id);
  const unsold = cards.filter((lot) => form.owners[lot] === undefined);
  const { cards: printed, physical } = titleOf(game);
  return (
    <Folded heading={t('cards')}>
      <div className={styles.fields} data-wide>
        {printed
          .filter(({ id }) => cards.includes(id))
          .map(({ id }) => (
            <OwnerField
              key={id}
              id={id}
              holders={physical?.isKept?.(game, id) === false ? nobody : [...nobody, ...parties]}
              value={form.owners[id]}
              onChange={(owner) => set({ owners: { ...form.owners, [id]: owner } })}
            />
          ))}
      </div>
      <LotsFields
        value={unsold}
        onChange={(lots) => set({ lots: [...lots, ...form.lots.filter((lot) => !lots.includes(lot))] })}
      />
    </Folded>
  );
}

/** Takes the place of a game's opening. */
export function Position({ onClose }: { onClose: () => void }) {
  const t = useTranslations('banker.position');
  const { party } = useWords();
  const game = useGame();
  const [form, setForm] = useState(() => blankPosition(game));
  const part = { form, set: (changes: Partial<PositionForm>) => setForm({ ...form, ...changes }) };
  const others = game.corporations.filter(
    ({ id, closed }) => !closed && form.corporations.every((entry) => entry.id !== id),
  );
  const bank = [...form.cash, ...form.corporations.map(({ cash }) => cash)].reduce(
    (left, cash) => left - cash,
    titleOf(game).bank,
  );
  return (
    <ChangesDialog kind="position" fields={positionFields(game, form)} onClose={onClose}>
      <RoundFields {...part} />
      <PlayerFields {...part} />
      {form.corporations.map((entry) => (
        <CharterFields key={entry.id} entry={entry} {...part} />
      ))}
      <Select
        hideLabel
        label={t('add')}
        value=""
        options={[{ value: '', label: t('add') }, ...others.map(({ id }) => ({ value: id, label: party(id) }))]}
        onChange={(id) => part.set({ corporations: [...form.corporations, blankCorporation(game, id)] })}
      />
      <CardFields {...part} />
      <p>{t('bank', { cash: bank })}</p>
    </ChangesDialog>
  );
}
