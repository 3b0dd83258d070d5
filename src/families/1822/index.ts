import './rules/state.ts';
import './rules/vocabulary.ts';
