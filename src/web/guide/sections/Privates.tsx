import { titleOf, type Game } from '../../../engine/index.ts';
import type { Words } from '../../../i18n/words.ts';
import { Tag } from '../../../ui/Card.tsx';
import { Marked } from '../Marked.tsx';
import { useFormats, useLabels } from '../texts.ts';
import styles from './sections.module.css';

export function Privates({ game, words }: { game: Game; words: Words }) {
  const labels = useLabels();
  const { money, both } = useFormats();
  return (
    <ul className={styles.cards}>
      {titleOf(game)
        .cards.filter(({ kind }) => kind === 'private')
        .map(({ id, name, price, revenue, blocks, toCorporations }) => (
          <li key={id}>
            <h3>
              {id} · {price === 0 ? words.cardName(id) : name}
              {price === 0 && <small>{name}</small>}
            </h3>
            <p>
              <Marked>{words.power(id)?.about ?? ''}</Marked>
            </p>
            <p className={styles.tags}>
              {price > 0 && <Tag>{labels.faceValue(money(price))}</Tag>}
              {revenue > 0 && <Tag>{labels.income(money(revenue))}</Tag>}
              {blocks && <Tag>{labels.blocks(both(blocks))}</Tag>}
              {toCorporations?.max === 0 && (
                <Tag>{labels.takenBy(toCorporations.kinds.includes('minor'), toCorporations.fromPhase)}</Tag>
              )}
            </p>
          </li>
        ))}
    </ul>
  );
}
