import type { Figures } from '../../figures.ts';
import type { RuleBooks } from '../../reference.ts';
import { rules1822CA } from './rules-1822ca.ts';
import { rules1830 } from './rules-1830.ts';
import { coreRules } from './rules-core.ts';
import { privateRules } from './rules-privates.ts';

export const rules = (figures: Figures): RuleBooks => ({
  '1830': rules1830(figures),
  '1822CA': { ...rules1822CA(figures), ...privateRules(figures) },
  shared: coreRules(figures),
});
