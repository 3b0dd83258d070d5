import './rules/index.ts';
import './rules/vocabulary.ts';
import './text/en.ts';
import './text/it.ts';
