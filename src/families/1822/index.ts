import './rules/variant.ts';
