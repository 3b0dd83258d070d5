import type { Refusal } from '../../../engine/index.ts';
import { explainRefusal } from '../../../i18n/explain.ts';
import { RuleLink } from '../../guide/index.ts';
import { useWords } from '../context.ts';

/** The engine's own word on why something is not allowed, and its rule. */
export function Reason({ refusal }: { refusal: Refusal }) {
  const { t } = useWords();
  return (
    <span>
      {explainRefusal(refusal, t)} <RuleLink rule={refusal.rule} />
    </span>
  );
}
