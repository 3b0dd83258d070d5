import type { Refusal } from '../../../../engine/index.ts';
import { describeRefusal } from '../../../../i18n/foretell.ts';
import { RuleLink } from '../../../guide/index.ts';
import { useGame, useWords } from '../../context.ts';

/** The engine's own word on why something is not allowed, and its rule. */
export function Reason({ refusal }: { refusal: Refusal }) {
  const text = describeRefusal(useWords(), useGame(), refusal);
  return (
    <span>
      {text} <RuleLink rule={refusal.rule} />
    </span>
  );
}
