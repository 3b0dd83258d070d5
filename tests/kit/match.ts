/** Makes one move, or several as a whole, in the name of the whole table. Returns the denial, if there is one. */
export const makeMove = (match, actions) => match.perform({ type: 'move', actions: [actions].flat() });
