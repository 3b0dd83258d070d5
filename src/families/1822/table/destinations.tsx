import { contentsAt, hexOf, type Charter, type HexContents } from '../../../engine/index.ts';
import { about, FLAG, lettersOn, Tag, tagSize, useGame, useWords, type TableRoom } from '../../../web/titles/kit.ts';

const hasArrived = ({ stations }: HexContents, id: string): boolean =>
  stations.some(({ corporation, kind }) => corporation === id && kind === 'destination');

/** A flag for each major that has yet to reach the hex. */
export const destinationFlags: NonNullable<TableRoom['marks']> = ({ charters }, hex, face, contents) =>
  charters
    .filter(({ id, destination }) => destination?.hex === hex.id && !hasArrived(contents, id))
    .map((charter) => ({
      art: <Tag symbol={FLAG} text={charter.id} color={charter.color} textColor={lettersOn(charter)} />,
      size: tagSize(charter.id),
      near: { x: 0, y: 30 },
      city: { stop: face.stopAt[charter.destination?.edge ?? -1] ?? -1, color: charter.color },
      describe: ({ t }) => t('board.hex.destination', { id: charter.id }),
    }));

export function Destination({ charter: { id, destination } }: { charter: Charter }) {
  const { t, hex } = useWords();
  const game = useGame();
  if (!destination) return null;
  const reached = hasArrived(contentsAt(game.board, hexOf(game, destination.hex)), id);
  return (
    <span {...about({ hex: destination.hex })}>
      {t(reached ? 'cards.destinationReached' : 'cards.destination', { hex: hex(destination.hex) })}
    </span>
  );
}
