import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { explainProblem, openData } from '../../src/index.ts';

export const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));

/** A short record of 18xx.games, of players G1 to G4 with ids 1 to 4. */
export const walkthrough = (title) => JSON.parse(readFileSync(pathOf(`walkthroughs/${title}.json`), 'utf8'));

/** The walkthrough up to an action, and then these, which are numbered on from there. */
export function cut(title, last, ...more) {
  const record = walkthrough(title);
  const actions = [
    ...record.actions.slice(0, last),
    ...more.map((action, index) => ({ id: last + index + 1, ...action })),
  ];
  return { ...record, actions };
}

const by = (entity_type) => (entity, type, fields) => ({ type, entity, entity_type, ...fields });
export const [player, corporation] = [by('player'), by('corporation')];

export function factsOf(data, options?) {
  const opened = openData(data, options);
  if (!opened.ok) throw new Error(explainProblem(opened.problem));
  return opened.facts();
}

export function messageOf(opened) {
  if (opened.ok) throw new Error('The file opened');
  return explainProblem(opened.problem);
}
