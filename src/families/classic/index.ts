import './rules/index.ts';
