export interface ChesapeakeVocabulary {
  readonly steps: 'second-tile';
  readonly refusals: 'linked-tiles-only' | 'tiles-must-join' | 'linked-hex-built';
  readonly payments: never;
  readonly endings: never;
  readonly corporations: never;
  readonly cards: never;
  readonly cityPicks: never;
  readonly topics: never;
}

declare module '../../../engine/title/vocabulary.ts' {
  interface Vocabularies {
    readonly '18Chesapeake': ChesapeakeVocabulary;
  }
}
