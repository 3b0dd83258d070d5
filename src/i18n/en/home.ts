export const home = {
  tagline: 'Railways, shares, and no dice.',
  pitch: 'Play {titles} at one screen, online or against bots. Learn them from nothing, and see why each game was won.',
  learn: 'Learn to play',
  online: 'Play online',
  tools: {
    heading: 'At a real board',
    title: 'Title',
    lastRounds: 'The last rounds',
    lastRoundsAbout: 'Play out the last rounds, and score',
    bestRun: 'The best run',
    bestRunAbout: 'Find the best run',
  },
  unofficial:
    'Binario is unofficial. {titles} belong to their designers and publishers, who have no part in it. If you enjoy these games, buy the boxes.',
} as const;
