import type { Figures } from '../../figures.ts';
import type { RuleBooks } from '../../reference.ts';
import { rules1822CA } from '../../../titles/1822ca/guide/en/rules.ts';
import { rules1830 } from '../../../titles/1830/guide/en/rules.ts';
import { coreRules } from './rules-core.ts';
import { privateRules } from '../../../titles/1822ca/guide/en/private-rules.ts';

export const rules = (figures: Figures): RuleBooks => ({
  '1830': rules1830(figures),
  '1822CA': { ...rules1822CA(figures), ...privateRules(figures) },
  shared: coreRules(figures),
});
