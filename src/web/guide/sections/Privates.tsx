import type { Guide } from '../../../guide/room.ts';
import type { Words } from '../../../i18n/words.ts';
import { Tag } from '../../../ui/Card.tsx';
import { useFormats, useLabels } from '../texts.ts';
import { Paragraph } from './Points.tsx';
import styles from './sections.module.css';

export function Privates({ guide, words }: { guide: Guide; words: Words }) {
  const labels = useLabels();
  const { both } = useFormats();
  const privates = guide.title.cards.filter(({ kind }) => kind === 'private');
  return (
    <ul className={styles.cards}>
      {privates.map((card) => {
        const { id, name, price, revenue, blocks } = card;
        const tags = [
          price > 0 && labels.faceValue(words.money(price)),
          revenue > 0 && labels.income(words.money(revenue)),
          blocks && labels.blocks(both(blocks)),
          guide.aboutPrivate?.(words, card),
        ];
        return (
          <li key={id}>
            <h3>
              {id} · {words.cardName(id)}
              {price === 0 && <small>{name}</small>}
            </h3>
            <Paragraph>{words.power(id)?.about ?? ''}</Paragraph>
            <p className={styles.tags}>{tags.map((tag) => tag && <Tag key={tag}>{tag}</Tag>)}</p>
          </li>
        );
      })}
    </ul>
  );
}
