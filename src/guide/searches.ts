/** Where no address is known, a link leads to a search. */
export const geekSearch = (game: string): string =>
  `https://boardgamegeek.com/geeksearch.php?${String(new URLSearchParams({ action: 'search', objecttype: 'boardgame', q: game }))}`;

export const webSearch = (words: string): string =>
  `https://duckduckgo.com/?${String(new URLSearchParams({ q: words }))}`;
