import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { hasEdge, phaseOf, revenueAt, takesTiles, type Charter, type Game } from '../../engine/index.ts';
import { IconButton } from '../../ui/Button.tsx';
import { wordsFor } from '../../i18n/words.ts';
import { useLanguage } from '../app/language.ts';
import css from './MapView.module.css';
import { exitsOf, type Scene } from './scene/scene.ts';
import { Upgrades } from './tiles/Upgrades.tsx';
import { usePlaceName } from './places/usePlaceName.ts';

export type Corner = `${'top' | 'bottom'} ${'left' | 'right'}`;

interface Props {
  readonly scene: Scene;
  readonly game: Game;
  readonly children: ReactNode;
  /** The corner of the view that it keeps to, away from its hex. */
  readonly corner: Corner;
  readonly onClose: () => void;
}

/** All that is drawn on a hex, in words. */
export function HexCard({ game, scene, corner, onClose, children }: Props) {
  const { hex, face, place, occupants } = scene;
  const newest = phaseOf(game).color;
  const t = useTranslations('board.hex');
  const words = wordsFor(game, useLanguage());
  const called = ({ id }: Charter) => words.corporation(id);
  const format = useFormatter();
  const nameOf = usePlaceName();
  const { terrain, rivers = {}, impassable = [], futureLabel } = hex.design;
  const { tile, rotation, cost } = face;
  const barred = impassable.flatMap((edge) => hex.neighbors[edge]?.id ?? []);
  const exits = exitsOf(scene);

  const untiled = !takesTiles(hex)
    ? t('fixed')
    : face.color === 'white'
      ? t('openLand')
      : t('printed', { color: face.color });
  const facts = [
    tile === null ? untiled : t('tile', { tile, rotation, color: face.color }),
    exits.length > 0 && t('track', { hexes: format.list(exits) }),
    cost > 0 && (terrain && tile === null ? t('terrain', { terrain, cost }) : t('cost', { cost })),
    place.blockedBy !== undefined && t('blocked', { company: place.blockedBy }),
    ...face.stops.flatMap(({ kind, revenue, terminal }, index) => {
      const seats = occupants[index] ?? [];
      const taken = seats.filter((seat) => seat !== undefined);
      return [
        t(kind, { revenue: revenueAt(revenue, newest), free: seats.length - taken.length }),
        typeof revenue !== 'number' && revenue.diesel !== undefined && t('diesel', { revenue: revenue.diesel }),
        terminal && t('terminal'),
        taken.length > 0 && taken.map((seat) => t('occupant', { kind: seat.kind, id: called(seat.charter) })),
      ];
    }),
    ...place.claims.map((charter) => t('claim', { id: called(charter) })),
    ...place.marks.map((mark) => mark.describe(words)),
    ...hex.neighbors.map((neighbor, edge) => {
      const toll = takesTiles(hex) && !hasEdge(face.exits, edge) ? rivers[edge] : undefined;
      return neighbor && toll !== undefined && t('river', { hex: neighbor.id, cost: toll });
    }),
    barred.length > 0 && t('impassable', { hexes: format.list(barred, { type: 'disjunction' }) }),
    futureLabel && futureLabel.label !== face.label && t('future', futureLabel),
  ];

  return (
    <section className={css.card} data-corner={corner} data-inspected={hex.id}>
      <header>
        <b>{nameOf(hex)}</b>
        <IconButton small icon="close" label={t('close')} onClick={onClose} />
      </header>
      <ul>
        {facts.map(
          (fact, index) =>
            fact && (
              <li key={index}>
                {typeof fact === 'string' ? (
                  fact
                ) : (
                  <ul>
                    {fact.map((line, place) => (
                      <li key={place}>{line}</li>
                    ))}
                  </ul>
                )}
              </li>
            ),
        )}
      </ul>
      {children}
      <Upgrades game={game} scene={scene} />
    </section>
  );
}
