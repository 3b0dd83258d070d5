import { registerFamilyRooms } from '../../../engine/index.ts';
import type { FamilyMessages } from '../../../i18n/room.ts';
import type { Vocabulary1822 } from '../rules/vocabulary.ts';

export const en = {
  refusals: {
    'already-leading': '{player} already leads on {company}.',
    'no-bidding-token': '{player} has no bidding token left.',
    'bid-this-turn': 'A turn with a bid in it has no purchase.',
    'no-majors-yet': 'No major can start before phase 2.',
    'needs-concession': '{player} does not own the concession for {corporation}.',
    'not-operated': '{corporation} has not operated yet, so its shares cannot be sold.',
    'minor-not-sold': 'A minor’s certificate is never sold.',
    'in-debt': '{player} is in debt, and can neither buy nor bid until it is repaid.',
    'no-debt': '{player} has no debt to repay.',
    'no-issue-in-first-turn': '{corporation} cannot issue shares in its first turn.',
    'block-too-large':
      '{corporation} can {action, select, issue {issue} other {redeem}} {most, plural, =0 {no shares} one {one share} other {from one to # shares}} now.',
    'no-block-open': '{corporation} has no share that it may issue, and none that it can redeem.',
    'power-after-tile': '{company} takes the place of the turn’s tiles, and one has been laid.',
    'power-wrong-tile': 'The power of {company} does not allow this tile on {hex}.',
    'power-needs-station': 'The power of {company} needs a station on {one} or {other}.',
    'power-needs-full-city': '{company} upgrades {hex} only when it has a tile and no free slot.',
    'lot-not-in-pile': '{company} is not waiting in a pile: only a lot behind the bid boxes can be moved.',
    'stub-unmet': 'The first tile on {hex} must lead to {towards}.',
    'haven-holds-it': 'The Tax Haven already holds a share of {corporation}.',
    'haven-short': 'The Tax Haven has {cash, number, money}, and the share costs {cost, number, money}.',
    'no-such-option': 'That is not one of the choices here.',
    'no-private-open': 'In this phase {corporation} may take none of the privates that players own.',
    'lays-used': '{corporation} has laid its ordinary tiles for this turn.',
    'upgrade-after-yellow': 'An upgrade cannot follow a yellow tile in the same turn.',
    'hex-built-on': '{corporation} has already built on {hex} in this turn.',
    'more-exits': 'A city takes the tile with the most exits that fits: on {hex} that is {tile}.',
    'no-exchange-station': '{corporation} has no exchange station left.',
    'destination-not-reached': '{corporation} has no open track from its home to its destination.',
    'destination-reached': '{corporation} has reached its destination, and must place the station.',
    'no-train-trade-yet': 'Corporations can buy each other’s trains only from phase {phase}.',
    'no-train-trade-after-sale': 'Once the president has sold shares, the train must come from the bank.',
    'one-express': '{corporation} already owns an {train}-train.',
    'first-train-only': 'At this point a minor can buy only a new {train}-train.',
    'cannot-convert': 'That train cannot be converted.',
    'cannot-attach': 'That car cannot be attached to that train now.',
    'sale-too-small':
      'That sale would leave too little to raise the missing {missing, number, money}: sell the larger block.',
    'sell-before-loan': 'The bank lends only once {player} has no shares left to sell.',
    'not-in-first-turn': '{corporation} does not have this step in its first turn.',
    'no-minor-open': '{corporation} reaches no minor that it may acquire and can pay for.',
    'minor-not-available': 'Minor {minor} is neither in play nor in a bid box.',
    'minor-too-young': 'Minor {minor} can be acquired only after the round in which it first operated.',
    'minor-not-operated': 'Minor {minor} can be acquired only once it has operated.',
    'minor-box-too-early': 'A minor in a bid box can be acquired only from phase {phase}.',
    'minor-not-reached': '{corporation} has no open track to the home of minor {minor}.',
    'minor-too-dear': '{corporation} has no way to pay for minor {minor}.',
    'minor-cash-only': 'A minor in a bid box is paid for in cash.',
    'treasury-shares': '{corporation} pays with at most two shares, and holds {held}.',
  },
  doing: {
    player_order: 'is deciding on the order of play',
    first_train: 'may first buy a train',
    acquire_privates: 'may first take privates',
    destination: 'is at its destination step',
    minor: 'may acquire a minor',
    minor_payment: 'must choose how to pay for the minor',
    minor_station: 'must decide on the minor’s station',
    bonus_track: 'may lay its bonus tile',
    shares: 'may issue or redeem shares',
    power_choice: 'must finish using its private',
    power_track: 'may lay its private’s second tile',
    power_station: 'must place its private’s station',
  },
  banker: { questions: { destination: 'It has reached its destination' } },
  steps: {
    'player-order': {
      name: 'Order of play',
      prompt: 'Decide whether your cash counts double for the new order of play.',
      pass: 'Count it as it is',
    },
    'first-train': {
      name: 'First train',
      prompt: 'A new minor may buy an L-train before it builds.',
      pass: 'Skip the train',
    },
    'acquire-privates': {
      name: 'Acquire privates',
      prompt: 'Take over privates from players, for nothing.',
      pass: 'Done with privates',
    },
    destination: {
      name: 'Destination',
      prompt: 'The line has reached its destination. Place the station there.',
      pass: 'Pass',
    },
    minor: {
      name: 'Acquire a minor',
      prompt: 'Take over one minor, with its cash, trains and privates.',
      physical: 'Is it connected to one of these minors on the board? It may take over only such a one.',
      pass: 'Acquire no minor',
    },
    'minor-payment': {
      name: 'Pay for the minor',
      prompt: 'Choose how to pay for the minor.',
      pass: 'Do without the minor',
    },
    'minor-station': {
      name: 'The minor’s station',
      prompt: 'Decide what becomes of the minor’s station.',
      pass: 'Pass',
    },
    'bonus-track': {
      name: 'Bonus tile',
      prompt: 'The acquisition brings one more tile: pick a lit hex on the map.',
      pass: 'Skip the tile',
    },
    shares: {
      name: 'Issue or redeem',
      prompt: 'Sell treasury shares to the market, or buy shares back.',
      pass: 'End the turn',
    },
    'power-choice': { name: 'A private’s power', prompt: 'Make the choice that the private calls for.', pass: 'Pass' },
    'power-track': {
      name: 'The private’s second tile',
      prompt: 'The private allows one more tile: pick a lit hex on the map.',
      pass: 'Give up the tile',
    },
    'power-station': { name: 'The private’s station', prompt: 'Place the station in the new slot.', pass: 'Pass' },
  },
  endings: {
    'no-bids': 'Nobody bid in the first stock round.',
  },
  common: {
    cards: {
      concession: '{id} concession',
    },
    charters: {
      minor: 'M{id}',
    },
  },
  log: {
    events: {
      borrowed: '{payee} borrows {amount, number, money} from the bank',
      repaid: '{payer} repays {amount, number, money}',
      lotRemoved: '{company} leaves the game unsold',
      lotMoved: '{corporation} moves {company} to the {to, select, top {top} other {bottom}} of its pile',
      chose: '{by} chooses: {option}',
      marked: '{corporation} uses {power} on {hex}',
      issued: '{corporation} issues {shares, plural, one {a share} other {# shares}} for {total, number, money}',
      redeemed: '{corporation} redeems {shares, plural, one {a share} other {# shares}} for {total, number, money}',
      trainReceived: '{corporation} gets the {train} from {power}',
      trainConverted: '{corporation} turns its {from} into a {to} for {price, number, money}',
      debt: '{player} now owes {debt, number, money}',
      interest: 'With interest, {player} owes {debt, number, money}',
      debtCleared: '{player} is out of debt',
      minorFromBox: '{corporation} acquires {minor} from its bid box for {cash, number, money}',
      minorAcquired:
        '{corporation} acquires {minor} from {owner} for {shares, plural, =0 {} one {a share and } other {# shares and }}{cash, number, money}',
      minorWithChange:
        '{corporation} acquires {minor} for {shares, plural, one {a share} other {# shares}}, and {owner} pays it {cash, number, money}',
      stationPlaced:
        '{corporation} places {kind, select, home {its home station} destination {its destination station} other {a station}} in {hex}',
    },
  },
  workings: {
    concession: 'The concession covers {capital, number, money}, and its owner pays {paid, number, money}.',
    minor:
      'A bid of {bid, number, money} gives a price of {par, number, money} and a treasury of {capital, number, money}.',
    loan: '{price, number, money} for the train − {treasury, number, money} in the treasury − {cash, number, money} from the president = {amount, number, money}',
    debt: '{old, number, money} owed + {loan, number, money} borrowed + {interest, number, money} interest = {total, number, money}',
    interest: '{old, number, money} owed + {interest, number, money} interest = {total, number, money}',
    unsold: 'Without a bid: {minors}',
    takeover:
      '{value, number, money} for the minor − {shares, number} × {price, number, money} in shares = {cash, number, money} in cash',
    price: {
      issued: '{shares, plural, one {One share was} other {# shares were}} issued.',
    },
  },
  consequences: {
    means: {
      borrowing: '{purchase}: {player} is {shortfall, number, money} short, and would have to borrow.',
    },
    terms:
      '{color, select, green {Green} brown {Brown} gray {Gray} other {Yellow}} tiles, a limit of {major, number} trains{minor, plural, =0 {} other { (minors #)}}, {rounds, plural, one {one operating round} other {# operating rounds}} a set.',
  },
  advice: {
    moves: {
      repay: 'Repay {amount, number, money}',
      'mark-hex': 'Use {power} on {hex}',
      choose: '{option}',
      'move-lot': 'Move {company} to the {to, select, top {top} other {bottom}} of its pile',
      'convert-train': 'Convert train {name}',
      'acquire-minor': 'Acquire {minor}',
      'pay-for-minor': '{shares, plural, =0 {Pay in cash} one {Pay with one share} other {Pay with # shares}}',
      'settle-station':
        '{fate, select, replace {Take over the minor’s station} exchange {Take a station onto the charter} other {Remove the minor’s station}}',
      issue: 'Issue {shares, plural, one {a share} other {# shares}}',
      redeem: 'Redeem {shares, plural, one {a share} other {# shares}}',
    },
    reasons: {
      interest: 'A debt grows by half after every stock round.',
      'minor-starts': 'If the bid stands, {corporation} starts in {hex} with {cash, number, money}.',
      'concession-starts': 'If the bid stands, you hold the right to start {corporation}, whose home is {hex}.',
      'minor-joins':
        'The major gets the station and the trains of {corporation}{cash, plural, =0 {} other {, and {cash, number, money}}}.',
      issues: 'It brings the treasury to {cash, number, money}, towards the next train.',
      redeems: 'The shares will pay their dividends to the treasury.',
    },
  },
  analysis: {
    chart: {
      major: 'Majors',
      minor: 'Minors',
      worth: {
        about: 'Cash, shares and privates, less debt, at the end of each round.',
      },
    },
    reasons: {
      loan: 'Loans',
      repayment: 'Repayments',
      minor: 'Minors acquired',
    },
    trains: {
      tenure:
        '{corporation}, {round}, {origin, select, private {from a private} minor {with a minor} other {{price, number, money}}}',
    },
  },
  board: {
    hex: {
      destination: 'Destination of {id}',
      occupant:
        '{kind, select, home {Home station of {id}} destination {Destination station of {id}} slotless {Station of {id}, in no slot} reserved {Reserved for {id}} other {Station of {id}}}',
    },
    market: {
      legend: {
        some: 'Starting price for minors only',
      },
    },
  },
  cards: {
    tokens: 'Tokens',
    exchangeStations: '{count, number} + {exchange, number} exch.',
    destination: 'Destination: {hex}',
    destinationReached: 'Destination: {hex}, reached',
    otherCorporations: 'Minors',
    starts: 'The right to start {corporation}.',
    takenBy: '{kinds, plural, one {Majors} other {Majors and minors}} may acquire it from phase {phase}.',
    phases: {
      otherLimit: 'minors {limit, number}',
    },
    owed: 'Debt',
  },
  lookup: {
    options: {
      tokens: 'Bidding tokens',
    },
  },
  panel: {
    tokens: '{count, plural, one {# token} other {# tokens}}',
    repay: { amount: 'Repay debt', submit: 'Repay' },
    mark: { heading: 'Pick a lit hex, on the map or below' },
    moveLot: { top: 'Next into a box', bottom: 'To the bottom' },
    choose: {
      'double-cash': 'Count my cash double',
      'make-available': 'Make an exchange station available',
      'make-exchange': 'Make an available station an exchange station',
    },
    train: {
      loan: '{president} pays {amount, number, money} and borrows {loan, number, money}, with interest',
      convert: 'Turn the {from} into a {to} for {price, number, money}',
    },
    minor: {
      acquire: 'Acquire {minor} for {price, number, money}',
      fromBox: 'From its bid box',
      brings:
        'It brings {cash, number, money} and {count, plural, =0 {no train} one {its train ({trains})} other {its trains ({trains})}}.',
      payment: '{shares, plural, =0 {All in cash} one {One share} other {# shares}}',
      gets: '{owner} gets {shares, plural, =0 {} one {a share and } other {# shares and }}{cash, number, money}',
      pays: '{owner} gets {shares, plural, one {a share} other {# shares}} and pays {cash, number, money}',
      replace: 'Replace it',
      replaceAbout: 'An exchange station takes its place on the map.',
      exchange: 'Remove it, and free a station',
      exchangeAbout: 'An exchange station becomes available to place later.',
      remove: 'Remove it',
      removeAbout: 'There is no exchange station to put in its place.',
    },
    treasury: {
      issue: 'Issue',
      redeem: 'Redeem',
      block: '{shares, number} for {total, number, money}',
      each: 'at {price, number, money}',
      label: '{type, select, issue {Issue} other {Redeem}} {shares, number} for {total, number, money}',
    },
    consent: {
      minor: '{buyer} wants to acquire {minor} for {price, number, money}, and may pay in any of these ways:',
      payment: '{buyer} offers this for {minor}:',
    },
  },
  reasons: {
    kinds: {
      'convert-train': 'Converting a train',
      'acquire-minor': 'Minors',
      'pay-for-minor': 'Paying for the minor',
      issue: 'Issuing',
      redeem: 'Redeeming',
    },
  },
  run: {
    bonus: {
      destination: 'Destination',
    },
  },
  learn: {
    kinds: { major: 'Majors', minor: 'Minors' },
    limits: { minor: 'Minor’s limit' },
    takenBy: '{kinds, plural, one {Majors} other {Minors and majors}}, from phase {phase}',
  },
  since: {
    acquired: '{corporation} acquired {minor}',
  },
  lots: {
    minor: 'Minors',
    concession: 'Concessions',
    private: 'Privates',
    towards: '→ {destination}',
    next: 'Next',
    more: '{count, number} more',
    fewer: 'Fewer',
    outlook: 'If the round ended now',
    trainsRemoved: 'Trains removed',
    minorRemoved: 'Minor removed',
    nothing: 'None',
    depot: 'Depot now',
    trains: '{train}-train, {count, number} left',
    nextOrder: 'Next order of play',
  },
} as const satisfies FamilyMessages<Vocabulary1822>;

declare module '../../../i18n/messages.ts' {
  interface RoomMessages {
    '1822': typeof en;
  }
}

registerFamilyRooms('1822', { 'text/en': [en] });
