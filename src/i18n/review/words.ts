import { positionAfter } from '../../analysis/index.ts';
import type { DecisionKind, Dump, Fault, Find, Mistake, PlayerReview, TurningPoint } from '../../analysis/index.ts';
import type { Reason } from '../../bots/index.ts';
import { EDGES, edgesOf, faceOn, hexOf, must, operatingId, type Action, type Game } from '../../engine/index.ts';
import { named, wordMove, wordReason } from '../advise.ts';
import type { Locale } from '../locale.ts';
import { say, type Language, type MessageTree } from '../messages.ts';
import { translatorFor } from '../translator.ts';
import type { Words } from '../words.ts';
import { en } from './en.ts';
import { it } from './it.ts';

declare module '../messages.ts' {
  interface RoomMessages {
    review: typeof en;
  }
}

/** The messages of the review, which are fetched with it. */
export const REVIEW: Readonly<Record<Locale, MessageTree>> = { en, it };

/** A catalogue is compiled once for each language object. */
const languages = new WeakMap<Language, Language>();

function withReview(language: Language): Language {
  const { locale, messages } = language;
  const extended = languages.get(language) ?? { locale, messages: { ...messages, ...REVIEW[locale] } };
  languages.set(language, extended);
  return extended;
}

/** A smaller change of a chance is not worth a word. */
const LEAST_CHANGE = 0.02;

/** How a review speaks. Wherever a `game` is asked for, it is the position before the move. */
export function reviewWords(words: Words) {
  const t = translatorFor(withReview(words.language), words.rules);
  const { party } = words;

  /** An instruction, with whatever tells it from a move that would read the same. */
  function action(game: Game, made: Action): string {
    const move = wordMove(words, game, made);
    if (made.type === 'buy-train') {
      const seller = game.corporations.find(({ trains }) => trains.some(({ id }) => id === made.train));
      return seller ? t('review.bought', { move, seller: words.corporation(seller.id) }) : move;
    }
    if (made.type !== 'run' && made.type !== 'lay-tile') return move;
    const after = positionAfter(game, made);
    if (made.type === 'run')
      return t('review.ran', { revenue: after.events.find((event) => event.type === 'ran')?.run.revenue ?? 0 });
    const hex = hexOf(game, made.hex);
    const sides = edgesOf(faceOn(after, hex).exits).flatMap((edge) => hex.neighbors[edge]?.id ?? []);
    return sides.length > 0 && sides.length < EDGES.length
      ? t('review.turned', { move, sides: words.list(sides) })
      : move;
  }

  /** A whole move. Its passes are told only if it has nothing else. */
  function moves(game: Game, actions: readonly Action[], kind: DecisionKind = 'shares'): string {
    const told: { move: string; count: number }[] = [];
    actions.reduce((before, made) => {
      const [move, last] = [made.type !== 'pass' && made.type !== 'attach' && action(before, made), told.at(-1)];
      if (move === last?.move) last.count++;
      else if (move) told.push({ move, count: 1 });
      return positionAfter(before, made);
    }, game);
    const [first = t(`review.passes.${kind}`), ...rest] = told.map((each) => t('review.repeated', each));
    const lower = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);
    const move = rest.reduce((sofar, next) => t('review.then', { first: sofar, next: lower(next) }), first);
    return game.round.kind === 'operating' ? t('review.by', { who: party(operatingId(game)), move }) : move;
  }

  const fault = ({ code, figures }: Fault): string =>
    say(t, `review.faults.${code satisfies keyof typeof en.review.faults}`, named(words, figures));

  const meritOf = (merit: Reason | undefined) => merit && wordReason(words, merit);

  function costOf({ kind, cost, chances }: Mistake): string {
    if (kind === 'runs') return t('review.cost', { cost });
    const isFelt = chances.better - chances.played >= LEAST_CHANGE;
    return isFelt ? t('review.costAndChance', { cost, ...chances }) : t('review.aboutCost', { cost });
  }

  function mistake(game: Game, made: Mistake) {
    const { kind, agreed } = made;
    const played = moves(game, made.played, kind);
    return {
      played: agreed ? t('review.agreed', { move: played }) : played,
      better: agreed ? t('review.refuse') : moves(game, made.better, kind),
      reason: fault(made.reason),
      merit: meritOf(made.merit),
      cost: costOf(made),
    };
  }

  /** What the players do after a mistake's better move, with passes left out. */
  function line(game: Game, { line: actions, better }: Mistake): string[] {
    const told: string[] = [];
    actions.reduce((before, made, index) => {
      if (index >= better.length && made.type !== 'pass' && made.type !== 'attach')
        told.push(t('review.by', { who: party(made.by), move: action(before, made) }));
      return positionAfter(before, made);
    }, game);
    return told;
  }

  const find = (game: Game, { played, obvious, kind, merit, gain }: Find) => ({
    played: moves(game, played, kind),
    obvious: moves(game, obvious, kind),
    merit: meritOf(merit),
    gain: t('review.gain', { gain }),
  });

  /** `when` names a move by the moment before it. */
  function dump(made: Dump, when: (moment: number) => string) {
    const { moment, exposed, lastChance, cash, trains, held, paid } = made;
    const names = { corporation: words.corporation(made.corporation), victim: party(made.victim) };
    const story = [
      t('review.dumps.story', { ...names, cash, trains, held, paid, bankrupt: made.bankrupt ? 'yes' : 'no' }),
      ...(exposed === undefined ? [] : [t('review.dumps.exposed', { ...names, when: when(exposed) })]),
      ...(lastChance === undefined ? [] : [t('review.dumps.lastChance', { when: when(lastChance) })]),
    ];
    const heading = t('review.dumps.point', { ...names, player: party(made.player), when: when(moment) });
    return { heading, story: story.join(' ') };
  }

  /** How a move changed the chances of its player, and of those who gained and lost the most. */
  function changes({ player: mover, before, played: { chances } }: TurningPoint) {
    const gains = chances.map((chance, seat) => chance - must(before[seat]));
    const concerned = new Set([mover, gains.indexOf(Math.max(...gains)), gains.indexOf(Math.min(...gains))]);
    return [...concerned].map((player) => {
      const figures = { player: party(player), before: must(before[player]), after: must(chances[player]) };
      return { player, text: t('review.change', figures) };
    });
  }

  const point = (game: Game, { played, other, kind, cause }: TurningPoint) => [
    { label: t('review.played'), move: moves(game, played.actions, kind) },
    { label: t(cause === 'find' ? 'review.obvious' : 'review.better'), move: moves(game, other, kind) },
  ];

  const workOn = ({ workOn: kind, byKind, choices }: PlayerReview): string =>
    kind ? t(`review.workOn.${kind}`, { loss: byKind[kind].loss }) : t('review.clean', { choices });

  return { t, moves, fault, mistake, line, find, dump, point, changes, workOn };
}
