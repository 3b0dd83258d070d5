/** Words that any English sentence about a game would hold, and that no Italian one does. */
const ENGLISH =
  /\b(the|and|of|to|for|with|from|is|are|has|you|your|not|on|at|it|its|trains?|shares?|tiles?|stations?|players?|price|cash|bank|pass(es)?|buys?|sells?|runs?|turn|moves?|bids?|game|map|stock|operating|phase|rules?|undo|close)\b/i;

/** Names that are printed in the box or on 18xx.games, whatever the language. */
const QUOTED =
  /Import hotseat game|[A-Z][\w.’']*( (&|and|of)? ?[A-Z][\w.’']*)* (Railway|Railroad|Line|Company)( of \w+)?/g;

/** The lines of a text that hold English. */
export const englishIn = (text) => [
  ...new Set(text.split('\n').filter((line) => ENGLISH.test(line.replace(QUOTED, '')))),
];
