import './rules/index.ts';
import './rules/vocabulary.ts';
