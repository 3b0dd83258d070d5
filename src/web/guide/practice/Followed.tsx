import type { Game } from '../../../engine/index.ts';
import type { Walkthrough } from '../../../guide/walkthroughs/walkthrough.ts';
import { followedIn } from '../../../guide/walkthroughs/tour.ts';
import { useWords } from '../../table/context.ts';
import { useLabels } from '../texts.ts';
import styles from './Practice.module.css';

/** The figures that a walkthrough follows, each with what it was before the step if the step has changed it. */
export function Followed({ walkthrough, game, before }: { walkthrough: Walkthrough; game: Game; before: Game }) {
  const { tour } = useLabels();
  const { t, money, party } = useWords();
  const none = t('common.none');
  const figuresOf = (position: Game) => {
    const { cash, corporations } = followedIn(position, walkthrough);
    return [
      { id: 'cash', name: tour.cash(party(walkthrough.hero)), figure: money(cash) },
      ...corporations.flatMap(({ id, treasury, price, trains }) => [
        {
          id: `${id} treasury`,
          name: `${tour.treasury} ${party(id)}`,
          figure: treasury === null ? none : money(treasury),
        },
        { id: `${id} price`, name: tour.price, figure: price === null ? none : money(price) },
        { id: `${id} trains`, name: tour.trains, figure: trains.join(' + ') || none },
      ]),
    ];
  };
  const earlier = figuresOf(before);
  return (
    <dl className={styles.followed}>
      {figuresOf(game).map(({ id, name, figure }, index) => {
        const was = earlier[index]?.figure ?? figure;
        return (
          <div key={id} data-changed={was !== figure || undefined}>
            <dt>{name}</dt>
            <dd>
              <strong data-followed={id}>{figure}</strong>{' '}
              {was !== figure && was !== none && <s title={tour.was(was)}>{was}</s>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
