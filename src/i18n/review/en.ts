const TREASURY = '{cash, number, money} and {trains, plural, =0 {no train} one {one train} other {# trains}}';
const SHARE =
  '{price, number, money} a share, {income, plural, =0 {when it was paying nothing} other {when a share paid about {income, number, money} a round}}';
const fleet = (count: string, names: string) =>
  `{${count}, plural, =0 {no train} one {train {${names}}} other {trains {${names}}}}`;

export const en = {
  review: {
    heading: 'Mistakes',
    about:
      'Each move is held against the bots’ best from the same position, and both are played on several times. A cost is what the move took from the player’s final lead. It is an estimate, and only clear ones are listed.',
    played: 'Played',
    better: 'Better',
    obvious: 'The obvious move',
    then: '{first}; {next}',
    repeated: '{move}{count, plural, one {} =2 {, twice} other {, # times}}',
    by: '{who}: {move}',
    passes: {
      bids: 'Pass',
      shares: 'Pass',
      track: 'Lay no track',
      stations: 'Place no station',
      runs: 'Run no train',
      dividends: 'Pass',
      trains: 'Buy no train',
      deals: 'Pass',
    },
    bought: '{move} from {seller}',
    turned: '{move}, towards {sides}',
    ran: 'Run for {revenue, number, money}',
    agreed: 'Agree to this. {move}',
    refuse: 'Turn it down',
    cost: 'Cost {cost, number, money}',
    costAndChance:
      'Cost about {cost, number, money}, and the chance to win fell from {better, number, percent} to {played, number, percent}',
    aboutCost: 'Cost about {cost, number, money}',
    gain: 'Gained about {gain, number, money}',
    line: 'How it might have gone on',
    grades: { inaccuracy: 'Inaccuracy', mistake: 'Mistake', blunder: 'Blunder' },
    kinds: {
      bids: 'Bids',
      shares: 'Shares',
      track: 'Track',
      stations: 'Stations',
      runs: 'Runs',
      dividends: 'Dividends',
      trains: 'Trains',
      deals: 'Deals',
    },
    find: 'Find',
    lossBy: { kind: 'Loss by decision', phase: 'Loss by phase' },
    columns: { kind: 'Decision', phase: 'Phase', choices: 'Choices', loss: 'Loss' },
    clean:
      '{choices, plural, =0 {No choice yet.} one {One choice, and no clear mistake.} other {# choices, and no clear mistake.}}',
    workOn: {
      bids: 'Work on your bids, which cost you {loss, number, money}: settle what a lot is worth, and what else your cash must buy, before you bid.',
      shares:
        'Work on your stock turns, which cost you {loss, number, money}: of each share, ask what it pays and who will buy its next train.',
      track:
        'Work on your track, which cost you {loss, number, money}: build for the trains that you will have next, and see whom else a tile helps.',
      stations:
        'Work on your stations, which cost you {loss, number, money}: weigh what a city adds to your runs against the cash for your next train.',
      runs: 'Work on your runs, which cost you {loss, number, money}: look again after each new tile or train, and do not just repeat the last run.',
      dividends:
        'Work on your dividends, which cost you {loss, number, money}: withhold when it buys a train that you need, and otherwise pay.',
      trains:
        'Work on your trains, which cost you {loss, number, money}: count the runs that a train has left, and whose trains the next one rusts.',
      deals:
        'Work on your deals, which cost you {loss, number, money}: work out what each side gains before you settle a price.',
    },
    turningPoints: 'Turning points',
    noTurningPoint: 'No single choice has clearly changed the chances.',
    point: '{when}: {cause, select, find {a find} other {a mistake}} by {player}',
    change: '{player}: {before, number, percent} → {after, number, percent}',
    dumps: {
      heading: 'Dumps',
      point: '{when}: {player} left {corporation} to {victim}',
      story: `{corporation} had ${TREASURY}, and {victim} held {held, number}%. {bankrupt, select, yes {Its next train bankrupted {victim}.} other {{victim} had to put {paid, number, money} towards its next train.}}`,
      exposed: '{victim} bought the share that allowed it in {when}.',
      lastChance: 'The last chance to sell was in {when}.',
    },
    faults: {
      'short-run': 'The trains earned {revenue, number, money}, and could have earned {better, number, money}.',
      overpaid: 'You bid {price, number, money} where {better, number, money} was enough.',
      'open-to-dump': `You held {held, number}% of {corporation}, so it could be dumped on you. It had ${TREASURY}, and the next cost {price, number, money}.`,
      'left-short': `{corporation} was left with ${TREASURY}. The next cost {price, number, money}, so about {bill, number, money} could fall to you, and you had {own, number, money}.`,
      'kept-burden': `You stayed president of {corporation}, with ${TREASURY}. The next cost {price, number, money}, so about {bill, number, money} could fall to you.`,
      'lost-presidency':
        'You gave up {corporation}, which had {cash, number, money}{run, plural, =0 {} other { and earned about {run, number, money} a round}}.',
      'wrong-par':
        'You started {corporation} at {par, number, money}, not {better, number, money}. The par settles its capital, and the next train cost {price, number, money}.',
      'not-floated': 'You tied up {spent, number, money} in {corporation}, which had not floated and paid nothing.',
      'rusted-own': 'It rusted {count, plural, one {one} other {#}} of your own {train}-trains.',
      'spared-rivals':
        'You could have rusted {count, plural, one {a rival’s {train}-train} other {# of your rivals’ {train}-trains}}.',
      'earns-less':
        '{corporation} was left with a run of about {run, number, money}, and could have had {better, number, money}.',
      'builds-less':
        'With a little more track {corporation} could earn about {run, number, money}, against {better, number, money} after the better move.',
      'helps-rival':
        'It let a rival’s {corporation} run for about {run, number, money} instead of {better, number, money}.',
      'spent-treasury':
        '{corporation} was left with {cash, number, money} instead of {better, number, money}, and earned no more for it. The next train cost {price, number, money}.',
      fleet: `{corporation} was left with ${fleet('count', 'trains')} and {cash, number, money}. It could have had ${fleet('betterCount', 'better')} and {betterCash, number, money}.`,
      'own-cash':
        'You put {paid, number, money} of your own into a train for {corporation}, where {better, plural, =0 {you need have paid nothing} other {{better, number, money} would have done}}.',
      'let-pass': `{corporation} let the chance go by, with ${TREASURY}.`,
      ruin: '{corporation} had {cash, number, money} and a new train cost {price, number, money}, but there was a way out.',
      'same-run':
        '{corporation} {run, plural, =0 {had no run yet} other {could run for {run, number, money}}} after either move. The difference lies in where it can go later.',
      'no-launch':
        'You could raise {means, number, money}, and {corporation} was there to be started at {par, number, money}.',
      'less-cash': 'You were left with {cash, number, money} in hand, and could have had {better, number, money}.',
      withheld:
        'You went without {income, number, money}, and {corporation} stood at {price, number, money} instead of {better, number, money}.',
      'paid-out':
        '{corporation} was left with {cash, number, money} instead of {better, number, money}, and the next train cost {price, number, money}.',
      'sold-earner': `You sold {corporation} at ${SHARE}.`,
      'weak-share': `You bought {corporation} at ${SHARE}.`,
      'kept-share': `You kept {corporation} at ${SHARE}.`,
      'dear-bid': 'You bid {price, number, money} of your {cash, number, money} on {company}.',
      'idle-cash': 'You left {cash, number, money} idle, of which {spent, number, money} could have been put to work.',
      'bad-deal':
        '{price, plural, =0 {The deal left you worse off than a refusal.} other {At {price, number, money}, the deal left you worse off than a refusal.}}',
      outlook: 'The difference shows only later: the game went worse for you from here when both moves were played on.',
    },
  },
} as const;
