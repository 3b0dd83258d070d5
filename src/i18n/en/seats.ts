export const seats = {
  objection: {
    'no-seat': 'You are watching this game, and have no seat in it.',
    'not-your-seat': 'That is for {player} to do.',
    'bot-seat': 'A bot plays for {player}. Take the seat back first.',
    'one-at-a-time': 'A deal or a run must be sent as a move of its own.',
    'already-refused': 'That offer has been turned down already.',
    'no-proposal': 'That request is no longer open.',
    'proposal-pending': 'A request of {player}’s is still waiting for an answer.',
    'nothing-to-undo': 'You have no move to take back.',
    'nothing-to-redo': 'You have no move to bring back.',
    'no-such-moment': 'The game has no such move.',
    'amend-needs-consent': 'That deal needs {player}’s consent, so it cannot be made in an amendment.',
    'cannot-run-out': 'A game can be run out only while it goes on and some corporation has a train.',
    'bad-order': 'That order cannot be given now.',
    'help-is-off': 'This table finds its routes by hand.',
    finished: 'The game is over.',
  },
} as const;
