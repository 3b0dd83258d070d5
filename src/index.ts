import './titles/index.ts';

export * from './engine/index.ts';
export * from './records/index.ts';
export { explainProblem, explainRefusal } from './i18n/explain.ts';
