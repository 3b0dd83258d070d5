import { useStore } from '@nanostores/react';
import { Link } from 'react-router';
import { useFormatter, useLocale, useTranslations } from 'use-intl';
import { DECISION_KINDS, type DecisionKind, type Loss, type PlayerReview } from '../../analysis/index.ts';
import { must } from '../../engine/index.ts';
import { titleName } from '../../i18n/listings.ts';
import { moneyFormat } from '../../i18n/money.ts';
import { en } from '../../i18n/review/en.ts';
import { it } from '../../i18n/review/it.ts';
import { Figures } from '../../report/Figures.tsx';
import { LinkButton } from '../../ui/Button.tsx';
import { Disclosure } from '../../ui/Disclosure.tsx';
import { Article, Lead, Section } from '../guide/pages/Article.tsx';
import { Tally, Tile, Tiles } from '../guide/pages/Tiles.tsx';
import { useProgress } from '../guide/progress.ts';
import { LISTINGS } from '../titles/listings.ts';
import { puzzlesIn, type Puzzle } from './puzzles.ts';
import { reviews, type KeptReview } from './reviews.ts';
import { useTrainingWords } from './words.ts';

const total = (losses: readonly Loss[], field: keyof Loss) => losses.reduce((sum, each) => sum + each[field], 0);

/** Games differ in length, so they are compared by the loss for each choice. */
const rateOf = (losses: readonly Loss[]): number | undefined =>
  total(losses, 'choices') > 0 ? Math.round(total(losses, 'loss') / total(losses, 'choices')) : undefined;

function useKindWords() {
  const { kinds } = { en, it }[useLocale()].review;
  return (kind: DecisionKind | null): string => (kind ? kinds[kind] : '–');
}

function useMoney(title: string) {
  return moneyFormat(must(LISTINGS.find(({ id }) => id === title)).currency, useLocale());
}

/** The reader's own puzzles, and what he loses by kind of decision over all his reviewed games. */
export function MistakesPage() {
  const t = useTrainingWords();
  const general = useTranslations();
  const progress = useProgress();
  const all = useStore(reviews);
  const own = all?.filter((kept) => kept.own !== undefined) ?? [];
  const puzzles = own.toReversed().flatMap((kept) => puzzlesIn(kept));
  const open = puzzles.filter(({ address }) => progress[address] !== 1);
  const solved = puzzles.filter((puzzle) => !open.includes(puzzle));
  const whole = own.filter(({ review }) => review.done === 1);
  const tiles = (some: readonly Puzzle[]) => (
    <Tiles>
      {some.map((puzzle) => (
        <OwnTile key={puzzle.address} {...puzzle} />
      ))}
    </Tiles>
  );
  return (
    <Article
      heading={t('own.heading')}
      intro={
        <>
          <Lead>{t('own.lead')}</Lead>
          {open[0] && (
            <p>
              <LinkButton look="primary" to={open[0].address}>
                {t('own.start')}
              </LinkButton>
            </p>
          )}
        </>
      }
    >
      {all && puzzles.length === 0 && <p>{t(own.length > 0 ? 'own.clean' : 'own.none')}</p>}
      {[...new Set(whole.map(({ story }) => story.setup.title))].map((title) => (
        <Section key={title} id={title} heading={t('own.losses', { title: titleName(general, title) })}>
          <Losses title={title} games={whole.filter(({ story }) => story.setup.title === title)} />
        </Section>
      ))}
      {puzzles.length > 0 && (
        <Section id="puzzles" heading={t('own.puzzles')}>
          <Tally addresses={puzzles.map(({ address }) => address)} />
          {tiles(open)}
          {solved.length > 0 && (
            <Disclosure summary={t('own.solved', { count: solved.length })}>{tiles(solved)}</Disclosure>
          )}
        </Section>
      )}
    </Article>
  );
}

function OwnTile({ address, story: { setup }, mistake }: Puzzle) {
  const t = useTrainingWords();
  const title = titleName(useTranslations(), setup.title);
  const kinds = useKindWords();
  const cost = useMoney(setup.title)(mistake.cost);
  return (
    <Tile to={address} name={kinds(mistake.kind)} about={t('own.about', { title, move: mistake.moment + 1, cost })} />
  );
}

/** Sums of different titles cannot be compared, so each has its own tables. */
function Losses({ title, games }: { title: string; games: readonly KeptReview[] }) {
  const t = useTrainingWords();
  const format = useFormatter();
  const kinds = useKindWords();
  const money = useMoney(title);
  const ownIn = ({ review, own }: KeptReview) => must(review.players[must(own)]);
  const seats = games.map(ownIn);
  const half = Math.floor(seats.length / 2);
  const [earlier, later] = [seats.slice(0, half), seats.slice(half)];
  const of = (some: readonly PlayerReview[], kind?: DecisionKind) =>
    some.map((seat) => (kind ? seat.byKind[kind] : seat));
  const shown = (rate: number | undefined) => (rate === undefined ? '–' : money(rate));
  const column = (heading: string, figure: (kind?: DecisionKind) => string) =>
    ({ heading, cell: figure, total: figure(), isNumber: true }) as const;
  function change(kind?: DecisionKind): string {
    const [from, to] = [rateOf(of(earlier, kind)), rateOf(of(later, kind))];
    if (from === undefined || to === undefined || from === to) return '–';
    return `${to < from ? '▼' : '▲'} ${money(Math.abs(to - from))}`;
  }
  return (
    <>
      <p>{t('own.rates', { count: games.length })}</p>
      <Figures
        label={t('own.byKind')}
        rows={DECISION_KINDS.filter((kind) => total(of(seats, kind), 'choices') > 0).sort(
          (a, b) => total(of(seats, b), 'loss') - total(of(seats, a), 'loss'),
        )}
        columns={[
          { heading: t('own.kind'), cell: kinds, total: t('own.all') },
          column(t('own.lost'), (kind) => money(total(of(seats, kind), 'loss'))),
          ...(half > 0
            ? [
                column(t('own.earlier', { count: half }), (kind) => shown(rateOf(of(earlier, kind)))),
                column(t('own.later', { count: later.length }), (kind) => shown(rateOf(of(later, kind)))),
                column(t('own.change'), change),
              ]
            : [column(t('own.rate'), (kind) => shown(rateOf(of(seats, kind))))]),
        ]}
      />
      <Figures
        label={t('own.byGame')}
        rows={games.toReversed()}
        columns={[
          {
            heading: t('own.game'),
            cell: ({ address, story, since }) => (
              <>
                <Link to={`${address}/analysis?view=review`}>{format.dateTime(since, { dateStyle: 'medium' })}</Link>
                <small>{format.list(story.setup.players)}</small>
              </>
            ),
          },
          { heading: t('own.worst'), cell: (kept) => kinds(ownIn(kept).workOn) },
          {
            heading: t('own.rate'),
            cell: (kept) => shown(rateOf([ownIn(kept)])),
            isNumber: true,
          },
        ]}
      />
    </>
  );
}
