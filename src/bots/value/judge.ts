import { must, worth, type Game, type PlayerId } from '../../engine/index.ts';
import { knowledgeOf } from '../knowledge.ts';
import { INPUTS, LAYOUT, OUTPUTS } from '../net/layout.ts';
import { floatsOf, Net, type Weights } from '../net/net.ts';
import { Accounts } from './accounts.ts';
import { describe, LEAD_UNIT, ROUNDS_UNIT } from './inputs.ts';

/** How a game is expected to end. */
export interface Verdict {
  /** By seat, the dollars by which a player's final worth lies above the mean. */
  readonly leads: readonly number[];
  /** The lead over a rival that multiplies the odds of beating him by e; 0 once the game is over. */
  readonly doubt: number;
}

/** What the doubt is before the net has its say. */
const DOUBT = { least: 40, aRound: 50 };
/**
 * A bankruptcy ends a game while leads are still small. They are scaled up, the win counts on top, and the bankrupt
 * loses more than he could by playing on.
 */
const RUIN = { scale: 2.5, win: 1250, bankrupt: 1500 };

function centred(values: number[]): number[] {
  let mean = 0;
  for (const value of values) mean += value / values.length;
  return values.map((value) => value - mean);
}

/** The verdict on a game that stops as it stands. */
export function resultOf(game: Game): Verdict {
  const worths = game.players.map(({ id }) => worth(game, id));
  const top = Math.max(...worths);
  const bankrupt = game.events.find((event) => event.type === 'bankrupt')?.player;
  const scoreOf = (own: number, seat: number) =>
    RUIN.scale * own + (own === top ? RUIN.win : seat === bankrupt ? -RUIN.bankrupt : 0);
  const scores = bankrupt === undefined ? worths : worths.map(scoreOf);
  return { leads: centred(scores), doubt: 0 };
}

/** What the net has made of its inputs. */
export function verdictIn({ floats, players }: Net): Verdict {
  const leads: number[] = [];
  let sureness = 0;
  for (let player = 0; player < players; player++) {
    const at = LAYOUT.outputs.players.start + player * OUTPUTS.player;
    leads.push(LEAD_UNIT * ((floats[LAYOUT.inputs.players.start + player * INPUTS.player] ?? 0) + (floats[at] ?? 0)));
    sureness += (floats[at + 1] ?? 0) / players;
  }
  const rounds = ROUNDS_UNIT * (floats[LAYOUT.inputs.table.start] ?? 0);
  return { leads: centred(leads), doubt: (DOUBT.least + DOUBT.aRound * rounds) / Math.exp(sureness) };
}

/** Judges a position as if the current turn were over. */
export function judge(net: Net, game: Game, accounts = new Accounts(game)): Verdict {
  if (game.ending) return resultOf(game);
  describe(net, accounts);
  net.forward(accounts.investors.length, accounts.railways.length);
  return verdictIn(net);
}

/** By seat. They add up to 1. */
export function chancesOf({ leads, doubt }: Verdict): number[] {
  const top = Math.max(...leads);
  const odds = leads.map((lead) => (doubt === 0 ? Number(lead === top) : Math.exp((lead - top) / doubt)));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}

/** How much of a player's aim is to beat whoever is likeliest to win. The rest is to beat the whole table. */
const RIVALRY = 0.5;

/** What a player strives for: his lead over the others, in dollars. It still has a slope where he cannot win. */
export function aimOf({ leads, doubt }: Verdict, player: PlayerId): number {
  const own = must(leads[player]);
  const rivals = leads.length - 1;
  const scale = Math.max(doubt, DOUBT.least);
  let [top, odds] = [-Infinity, 0];
  for (let seat = 0; seat <= rivals; seat++) if (seat !== player) top = Math.max(top, must(leads[seat]));
  for (let seat = 0; seat <= rivals; seat++) if (seat !== player) odds += Math.exp((must(leads[seat]) - top) / scale);
  const threat = top + scale * Math.log(odds / rivals);
  return own - RIVALRY * threat + ((1 - RIVALRY) * own) / rivals;
}

const nets = new WeakMap<Weights, Net>();

/** The net with the title's weights, or else its family's. */
export function netOf(game: Game): Net {
  const { weights } = knowledgeOf(game);
  let net = nets.get(weights);
  if (!net) nets.set(weights, (net = new Net(floatsOf(weights.floats))));
  return net;
}
