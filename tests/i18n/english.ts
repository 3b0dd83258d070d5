import { listTitles } from '../../src/index.ts';

/** Words that any English sentence about a game would hold, and that no Italian one does. */
const ENGLISH =
  /\b(the|and|of|to|for|with|from|is|are|has|you|your|not|on|at|it|its|trains?|shares?|tiles?|stations?|players?|price|cash|bank|pass(es)?|buys?|sells?|runs?|turn|moves?|bids?|game|map|stock|operating|phase|rules?|undo|close)\b/i;

/** What is printed in the box or on 18xx.games stays as it is, whatever the language. The longest come first. */
const PRINTED = listTitles()
  .flatMap(({ cards, charters, map }) => [...cards, ...charters, ...map.hexes.map(({ design }) => design)])
  .flatMap(({ name }) => name ?? [])
  .concat('Import hotseat game')
  .filter((name) => ENGLISH.test(name))
  .sort((a, b) => b.length - a.length);

const withoutNames = (line) => PRINTED.reduce((rest, name) => rest.replaceAll(name, ''), line);

/** The lines of a text that hold English. */
export const englishIn = (text) => [...new Set(text.split('\n'))].filter((line) => ENGLISH.test(withoutNames(line)));
