export const hints = {
  ask: 'Hint',
  heading: 'What a computer player would consider',
  thinking: 'Thinking…',
  failed: 'The hints could not be loaded.',
  play: 'Play',
  playLabel: 'Play this: {move}',
} as const;
