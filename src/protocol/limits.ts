/** What the server takes at most. Lengths count UTF-16 units, as `maxlength` does. */
export const LIMITS = {
  name: 40,
  gameName: 80,
  username: { min: 3, max: 32 },
  password: { min: 8, max: 200 },
  chat: 1000,
  chatPerGame: 10_000,
  notes: 20_000,
  url: 1000,
  seats: 12,
  /** Well above the 50,000 of version 0.1, whose amendments could fill a log: such a game must be able to go on. */
  entriesPerGame: 60_000,
  /** Open and running games that one person hosts. */
  hostedGames: 200,
  pushDevices: 10,
  /** Of the games that are played in a browser: for one person, and for everybody together. */
  copies: { games: 500, bytes: 25e6, serverBytes: 2e9 },
  address: 254,
  /** That one person is in. */
  seasons: 50,
  seasonMembers: 500,
  lobbyPage: 20,
  /** For a turn. The standard is a silence that every proxy must allow a socket anyway. */
  waitSeconds: { standard: 25, max: 300 },
  requestBytes: 128 * 1024,
  /** Room for a full log. */
  uploadBytes: 8 * 1024 * 1024,
  absenceMinutes: { min: 1, standard: 3 * 24 * 60, max: 60 * 24 * 60 },
  clockMinutes: { min: 1, max: 365 * 24 * 60 },
} as const;

/** The server sends a `heartbeat` this often. A socket that stays silent for twice as long is dead. */
export const HEARTBEAT_MS = 25_000;

/** What each service takes for a member to mention. Discord refuses a whole message over any other. */
export const MEMBER_IDS = { discord: /^\d{1,19}$/, slack: /^[A-Za-z0-9]{1,32}$/ } as const;
