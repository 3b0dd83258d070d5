export const saving = {
  saved: 'Saved',
  saving: 'Saving…',
  unsaved: 'Not saved',
  failed: {
    heading: 'Your latest moves are not saved',
    text: 'The browser’s storage is full or switched off. You can play on, but download the game before you leave this page.',
    retry: 'Try again',
  },
  overtaken: {
    heading: 'This game has moved on in another tab',
    text: 'Play it in one tab at a time. Continue here to pick it up as the other tab left it.',
    resume: 'Continue here',
    download: 'Download this tab’s version',
  },
  leaving: {
    heading: 'Leave without saving?',
    text: 'The moves that could not be saved will be lost, unless you download the game.',
    leave: 'Leave',
  },
  missing: {
    heading: 'This game is not in this browser',
    text: 'A game is kept only in the browser where it was started. It may have been deleted. To move a game, download it there and import the file here.',
  },
  unavailable: {
    heading: 'The saved games cannot be read',
    text: 'The browser’s storage is switched off, or a newer version of Binario has written to it. Reload the page to try again.',
  },
  damaged: 'This saved game cannot be opened',
} as const;
