import { useMemo } from 'react';
import { useTranslations } from 'use-intl';
import { hexOf, type Decision, type Game, type HexId, type Skip } from '../../../../engine/index.ts';
import { describeRefusal } from '../../../../i18n/foretell.ts';
import { sayIfKnown } from '../../../../i18n/messages.ts';
import type { Words } from '../../../../i18n/words.ts';
import { closedChoices, closedOnHex, recentSkips, type Closed } from '../../../../play/foresight/index.ts';
import { Disclosure } from '../../../../ui/Disclosure.tsx';
import { useDesk, useGame, useWords } from '../../context.ts';
import { mainMoveOf, moveViewOf } from '../../../titles/room.ts';
import { picksHex } from '../../choices.ts';
import styles from './Consequences.module.css';
import { shortcut } from '../keyboard/keys.ts';
import { Group, Hint, reveal } from '../controls/Layout.tsx';
import { Reason } from './Reason.tsx';

function subjectOf(game: Game, words: Words, { action, refusal }: Closed): string {
  const { t, company } = words;
  if (action.power) return action.power;
  switch (action.type) {
    case 'bid':
    case 'buy-company':
      return company(action.company);
    case 'par':
      return 'cost' in refusal.figures ? t('reasons.par', action) : action.corporation;
    case 'buy-share':
      return action.corporation;
    case 'sell-shares':
      return action.shares > 1 ? t('reasons.block', action) : action.corporation;
    case 'lay-tile':
    case 'place-station':
      return action.hex;
    case 'buy-train':
      return t('reasons.train', { train: action.name });
    default:
      return moveViewOf(game, action.type)?.subject?.(action, words) ?? '';
  }
}

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, [Item, ...Item[]]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item] as [Item, ...Item[]]);
  return [...groups];
}

/** Those with the same reason share a line. What the reason names already is not named twice. */
function Reasons({ closed, subject }: { closed: readonly Closed[]; subject: (closed: Closed) => string }) {
  const words = useWords();
  const game = useGame();
  return (
    <ul className={styles.reasons}>
      {groupBy(closed, ({ refusal }) => describeRefusal(words, game, refusal)).map(([sentence, alike]) => {
        const subjects = [...new Set(alike.map(subject))].join(', ');
        return (
          <li key={sentence}>
            {!sentence.includes(subjects) && <strong>{subjects}: </strong>}
            <Reason refusal={alike[0].refusal} />
          </li>
        );
      })}
    </ul>
  );
}

/** The latest turn first. */
function Skips({ skips }: { skips: readonly Skip[] }) {
  const { t, party } = useWords();
  return groupBy(skips, ({ corporation }) => corporation)
    .toReversed()
    .map(([corporation, ofTurn]) => (
      <Group key={corporation} heading={t('reasons.skipped', { corporation: party(corporation) })}>
        <ul className={styles.reasons}>
          {ofTurn.map(({ step, refusal }, index) => (
            <li key={index}>
              <strong>{t(`steps.${step}.name`)}: </strong>
              <Reason refusal={refusal} />
            </li>
          ))}
        </ul>
      </Group>
    ));
}

/** The privates that wait for the same phase are named in one sentence. */
function mergeEarly({ list }: Words, closed: readonly Closed[]): Closed[] {
  const isEarly = ({ refusal }: Closed) => refusal.code === 'company-too-early';
  const merged = groupBy(closed.filter(isEarly), ({ refusal }) => String(refusal.figures.phase)).map(([, alike]) => {
    const [{ action, refusal }] = alike;
    const company = list(alike.map((each) => String(each.refusal.figures.company)));
    return { action, refusal: { ...refusal, figures: { ...refusal.figures, company } } };
  });
  return [...merged, ...closed.filter((each) => !isEarly(each))];
}

function ClosedList({ decision }: { decision: Decision }) {
  const t = useTranslations('reasons');
  const words = useWords();
  const game = useGame();
  const { mine, snapshot } = useDesk();
  const closed = useMemo(() => (mine ? closedChoices(game, decision) : []), [mine, game, decision]);
  const skips = useMemo(() => recentSkips(snapshot.history), [snapshot]);
  if (closed.length + skips.length === 0) return <Hint>{t(mine ? 'none' : 'noSkips')}</Hint>;
  return (
    <div ref={reveal} className={styles.kinds}>
      <Skips skips={skips} />
      {groupBy(closed, ({ action }) => (action.power ? 'power' : action.type)).map(([kind, ofKind]) => (
        <Group key={kind} heading={sayIfKnown(words.t, `reasons.kinds.${kind}`) ?? kind}>
          <Reasons closed={mergeEarly(words, ofKind)} subject={(each) => subjectOf(game, words, each)} />
        </Group>
      ))}
    </div>
  );
}

export function ClosedChoices({ decision }: { decision: Decision }) {
  const t = useTranslations('reasons');
  return (
    <Disclosure className={styles.closed} summary={<span {...shortcut('closed')}>{t('heading')}</span>}>
      <ClosedList decision={decision} />
    </Disclosure>
  );
}

/** Why a hex takes no tile or station now, or not every tile that fits it. */
export function ClosedOnHex({ hex }: { hex: HexId }) {
  const t = useTranslations('reasons');
  const game = useGame();
  const { mine, power } = useDesk();
  const [choice] = power?.choices ?? [];
  const type = choice?.type ?? mainMoveOf(game);
  const onMap = type === 'lay-tile' || type === 'place-station' || (choice && picksHex(choice));
  if (!mine || !type || !onMap || (power && power.companies.length > 1)) return null;
  const { none, closed } = closedOnHex(game, hexOf(game, hex), { type, power: power?.companies[0] });
  if (closed.length === 0) return null;
  if (none || type !== 'lay-tile') return <Reasons closed={closed} subject={() => ''} />;
  return (
    <Disclosure className={styles.closed} summary={t('tiles', { count: closed.length })}>
      <Reasons closed={closed} subject={({ action }) => ('tile' in action ? t('tile', action) : '')} />
    </Disclosure>
  );
}
