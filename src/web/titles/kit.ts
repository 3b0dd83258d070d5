// All of the table’s parts that may be imported by the `table/` room of a title or a family.

export type { Allowance, Mark, MoveView, MoveViews, TableRoom } from './room.ts';

export { Button } from '../../ui/Button.tsx';
export { about } from '../../ui/pointing.ts';
export { describeEffects } from '../../i18n/foretell.ts';
export type { Words } from '../../i18n/words.ts';
export { effectsOf, type Effect } from '../../play/foresight/index.ts';

export { Tag } from '../board/art/Labels.tsx';
export { INK, lettersOn, PAPER } from '../board/art/palette.ts';
export { FLAG, LOCK, PEN } from '../board/art/symbols.tsx';
export { outline, polar } from '../board/geometry/plane.ts';
export { box } from '../board/geometry/shapes.ts';
export { tagSize } from '../board/scene/labels.ts';

export { actionOf, ofType } from '../table/choices.ts';
export { useDesk, useGame, useWords } from '../table/context.ts';
export { Lines, WithEffects } from '../table/panel/consequences/Effects.tsx';
export { AmountForm } from '../table/panel/controls/AmountForm.tsx';
export { Group, Offer, Row } from '../table/panel/controls/Layout.tsx';
export { Prices } from '../table/panel/controls/Shares.tsx';
export { ownTrainName } from '../table/panel/controls/Trains.tsx';
export { makes } from '../table/panel/pointing.ts';
export { CompanyBadge, Marker, TrainBadge } from '../table/views/Badges.tsx';
export { Fact, Facts } from '../table/views/Facts.tsx';
export { Lot } from '../table/views/Lot.tsx';
export { nextPile } from '../table/views/next-pile.ts';
