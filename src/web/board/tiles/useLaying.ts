import { useMemo, useState } from 'react';
import { mapOf, previewLay, type Game, type HexId, type TileId, type TileOffer } from '../../../engine/index.ts';
import { tileOptions, type TileOption, type Turning } from './offers.ts';

/** A tile lay that the player is putting together. */
export interface Laying {
  readonly hex: HexId;
  readonly options: readonly TileOption[];
  readonly option: TileOption | undefined;
  readonly turning: Turning | undefined;
  /** Picking the chosen tile again turns it. */
  readonly pick: (tile: TileId) => void;
  readonly turn: (steps: number) => void;
  readonly confirm: () => void;
  readonly cancel: () => void;
}

interface Draft {
  /** A draft lapses as soon as the game moves on. */
  readonly game: Game;
  readonly hex: HexId;
  readonly tile: TileId | null;
  readonly turns: number;
}

/** The lay in hand, if any, and the way to begin one on a hex. */
export function useLaying(
  game: Game,
  lays: readonly TileOffer[],
  onLay: (offer: TileOffer) => void,
): [Laying | undefined, (hex: HexId) => void] {
  const [draft, setDraft] = useState<Draft>();
  const hex = draft?.game === game ? draft.hex : undefined;
  const options = useMemo(() => {
    const offers = lays.filter((offer) => offer.hex === hex);
    return tileOptions(mapOf(game), offers, (offer) => previewLay(game, offer));
  }, [game, lays, hex]);

  const begin = (id: HexId) => {
    setDraft({ game, hex: id, tile: null, turns: 0 });
  };
  if (!draft || options.length === 0) return [undefined, begin];

  const option = options.length === 1 ? options[0] : options.find(({ tile }) => tile === draft.tile);
  const turning = option?.turnings.at(draft.turns % option.turnings.length);
  const turn = (steps: number) => {
    setDraft({ ...draft, turns: draft.turns + steps });
  };
  const cancel = () => {
    setDraft(undefined);
  };
  const pick = (tile: TileId) => {
    if (tile === option?.tile) turn(1);
    else setDraft({ ...draft, tile, turns: 0 });
  };
  const confirm = () => {
    if (!turning) return;
    cancel();
    onLay(turning.offer);
  };
  return [{ hex: draft.hex, options, option, turning, pick, turn, confirm, cancel }, begin];
}
