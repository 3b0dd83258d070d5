/**
 * Each term: its names, the first as its heading; what it means; and the forms in which running text is marked.
 * A term without forms is too common, or too ambiguous, to mark.
 */
export const glossary = () =>
  ({
    '18xx': [
      '18xx',
      'A family of railway investment games that descends from 1829 and 1830. Most are named after a year.',
      '',
    ],
    acquire: [
      'Acquiring a minor|merger|takeover',
      'In 1822CA a major buys a minor that it reaches, and inherits its cash, trains, privates and station.',
      'acquire a minor|acquiring a minor|acquire minors|acquiring minors',
    ],
    auction: [
      'Auction|waterfall auction',
      'The sale of lots to the highest bidder: once, for the privates of 1830, and in every stock round of 1822CA.',
      'auction|auctions',
    ],
    bank: [
      'Bank',
      'It holds all the money that nobody owns, and pays all revenue. When it runs out it is broken, and the end of the game begins.',
      'bank breaks|bank runs out|broken bank',
    ],
    bankruptcy: [
      'Bankruptcy',
      'The fate of a president who cannot raise the price of a forced train. It ends a game of 1830; 1822CA has loans instead.',
      'bankruptcy|bankrupt',
    ],
    'best-run': [
      'Best run|best route',
      'The set of routes that earns a corporation the most. It is compulsory in 1830.',
      'best run|best routes|best route',
    ],
    bid: ['Bid|raise', 'An offer for a lot. It ties up your money, but is paid only if it wins.', ''],
    'bid-box': [
      'Bid box',
      'One of the places in which the lots of 1822CA stand while they are open to bids.',
      'bid box|bid boxes',
    ],
    'bidding-token': [
      'Bidding token',
      'It marks your bid on a lot and stays there for the whole round, so your tokens limit how many lots you can contest.',
      'bidding token|bidding tokens',
    ],
    'big-city': [
      'Big city',
      'Toronto, Ottawa, Montréal, Québec or Winnipeg: a hex of several cities, with its own tiles and a fee for each.',
      'big city|big cities',
    ],
    blocked: [
      'Blocked city|tokened out',
      'A city whose slots are all filled by other corporations’ stations. Your trains may end there, but not pass through.',
      'blocked',
    ],
    'bonus-tile': [
      'Bonus tile',
      'The extra tile or upgrade that a major may lay after acquiring a minor.',
      'bonus tile',
    ],
    'brown-zone': [
      'Brown zone',
      'The lowest prices of 1830. No limit applies to these shares, and you may buy several in one turn from the open market.',
      'brown zone',
    ],
    cash: [
      'Cash|money',
      'A player’s own money. It is always kept apart from the treasuries of the corporations that the player runs.',
      '',
    ],
    cell: [
      'Market cell|row',
      'One place on the stock market. Several cells may show the same price, with different neighbours.',
      '',
    ],
    certificate: [
      'Certificate',
      'One card of ownership. Most are one share; the president’s is usually two.',
      'certificate|certificates',
    ],
    'certificate-limit': [
      'Certificate limit',
      'The most certificates that a player may hold, privates included. Late in the game it makes dear shares better than cheap ones.',
      'certificate limit',
    ],
    charter: [
      'Charter',
      'A corporation’s mat, which holds its treasury, trains, privates and unplaced stations.',
      'charter',
    ],
    city: ['City', 'A stop drawn as one or more circles, each a slot for a station.', ''],
    closing: [
      'Closing',
      'A private or concession that closes leaves the game, with its income and its power. Nobody is compensated.',
      '',
    ],
    concession: [
      'Concession',
      'The sole right to start one major of 1822CA in phases 2 to 4. Converting it pays part of the president’s certificate.',
      'concession|concessions',
    ],
    corporation: [
      'Corporation|public company',
      'A railroad that builds track and runs trains, owned by its shareholders and run by its president.',
      '',
    ],
    depot: ['Depot|new trains', 'The bank’s pile of new trains, sold strictly in order from the smallest up.', 'depot'],
    destination: [
      'Destination',
      'The city that a major is meant to reach from its home. It brings a free station, and counts twice on one route.',
      'destination|destinations',
    ],
    diesel: [
      'Diesel|D-train',
      'The last train of 1830. It may make any number of stops, and the first one rusts the 4-trains.',
      'diesel|diesels',
    ],
    dividend: [
      'Dividend|pay out',
      'Revenue handed to the shareholders, a tenth for each share. Paying one usually lifts the share price.',
      'dividend|dividends',
    ],
    dump: [
      'Dumping',
      'Selling until another player becomes president, usually of a corporation that is about to need a train that it cannot afford.',
      'dump|dumped|dumping',
    ],
    'e-train': [
      'E-train|express',
      'It runs any distance between two of its owner’s stations. Only cities with those stations pay, and they pay double.',
      'E-train|E-trains',
    ],
    elevator: [
      'Grain elevator',
      'A prairie town of 1822CA that pays a major’s train a bonus, and another if the route also reaches a port.',
      'grain elevator|grain elevators|elevator|elevators',
    ],
    emergency: [
      'Emergency sale',
      'A president’s sale of shares during an operating round, to pay for a forced train.',
      'emergency sale|emergency sales',
    ],
    ending: [
      'End of the game|end game trigger',
      'It is set off by a broken bank, a bankruptcy in 1830, or the top share price in 1822CA.',
      '',
    ],
    'exchange-station': [
      'Exchange station',
      'A major’s station that cannot be bought, but takes the place of an acquired minor’s.',
      'exchange station|exchange stations',
    ],
    'face-value': [
      'Face value',
      'The price printed on a private or another lot, whatever was paid for it.',
      'face value',
    ],
    float: [
      'Float',
      'A corporation floats, and starts to operate, once enough of its shares are sold.',
      'float|floats|floated|floating',
    ],
    forced: [
      'Forced purchase',
      'A corporation without a train must buy one, and its president pays whatever the treasury lacks.',
      'forced purchase|forced train',
    ],
    'full-capitalisation': [
      'Full capitalisation',
      'The corporation is paid for all its shares at once, when it floats.',
      'full capitalisation',
    ],
    'grain-train': [
      'Grain train',
      'It joins another train, which then passes grain elevators without counting them as stops.',
      'grain train|grain trains',
    ],
    'half-pay': ['Half pay', 'A major of 1822CA may pay out half its revenue and keep the rest.', 'half pay'],
    hex: ['Hex|map', 'One space of the map, named by its letters and its number, such as H12.', 'hex|hexes'],
    'holding-limit': ['Holding limit', 'The largest part of one corporation that a player may buy.', 'holding limit'],
    home: [
      'Home',
      'The city in which a corporation places its first station, for which a slot is reserved.',
      'home station|home',
    ],
    income: [
      'Income',
      'The fixed sum that a private or concession pays its owner at the start of each operating round.',
      '',
    ],
    incremental: [
      'Incremental capitalisation',
      'The corporation is paid for each share as it is sold, at the price of the day.',
      'incremental capitalisation',
    ],
    ipo: [
      'IPO|initial public offering',
      'The shares of a corporation of 1830 that nobody has bought yet. They sell at par.',
      'IPO',
    ],
    issue: [
      'Issuing',
      'A major sells shares from its treasury to the open market. It raises cash, and its price falls.',
      'issue|issued|issuing',
    ],
    'l-train': [
      'L-train|local train',
      'The first train of 1822CA. It runs in one city, perhaps with one town, and can be converted into a 2.',
      'L-train|L-trains|local train|local trains',
    ],
    loan: [
      'Loan|debt|interest',
      'What the bank lends a president of 1822CA who cannot pay for a forced train. The debt grows fast, and bars buying and bidding.',
      'loan|loans',
    ],
    lot: [
      'Lot|pile',
      'Something up for auction: a private, a concession or a minor. Lots wait their turn in open piles.',
      'lot|lots',
    ],
    mail: [
      'Mail contract',
      'A private that pays its major’s treasury for each run, whatever is done with the revenue.',
      'mail contract|mail contracts',
    ],
    major: [
      'Major',
      'A ten-share corporation of 1822CA, with a destination and the right to acquire minors.',
      'major|majors',
    ],
    minor: [
      'Minor',
      'A small corporation of 1822CA with one owner and one station. It always splits its revenue with its owner.',
      'minor|minors',
    ],
    'mountain-pass': [
      'Mountain pass',
      'Crowsnest or Yellowhead: dear hexes in the Rockies, which a private makes free.',
      'mountain pass|mountain passes',
    ],
    'off-board': [
      'Off-board area',
      'A red hex that stands for a distant place. It can only begin or end a route.',
      'off-board area|off-board areas',
    ],
    'open-market': [
      'Open market|pool|bank pool',
      'Where sold shares and discarded trains wait for a new buyer.',
      'open market',
    ],
    'operating-order': [
      'Operating order|market order',
      'Corporations take their turns by share price, the highest first. In 1822CA all minors go before the majors.',
      'operating order|market order',
    ],
    'operating-round': [
      'Operating round|OR',
      'The round in which each corporation builds, runs its trains and buys new ones.',
      'operating round|operating rounds',
    ],
    'orange-zone': [
      'Orange zone',
      'Low prices of 1830 at which shares are outside both the certificate limit and the holding limit.',
      'orange zone',
    ],
    order: [
      'Order of play|turn order',
      'The order in which players take stock turns: by seat in 1830, and by cash in 1822CA.',
      'order of play',
    ],
    par: [
      'Par|par price',
      'The price at which a corporation’s shares start, chosen by its founder. It decides how much capital the corporation gets.',
      'par',
    ],
    pass: ['Pass', 'To do nothing in a turn. You may act again later, unless everybody passes in a row.', ''],
    permanent: [
      'Permanent train',
      'A train that never rusts. Every corporation needs one in the end.',
      'permanent train|permanent trains',
    ],
    phase: [
      'Phase',
      'A stage of the game, started by the first train of a new kind. It sets tile colours, train limits and the number of operating rounds.',
      'phase|phases',
    ],
    port: ['Port', 'A city of 1822CA that pays a bonus to a route that has called at a grain elevator.', 'port|ports'],
    power: ['Power|ability', 'The special move that a private gives its owner, such as a free tile.', ''],
    president: [
      'President|director',
      'The largest shareholder, who makes all the corporation’s decisions and answers for its train.',
      'president|presidents|presidency',
    ],
    'presidents-certificate': [
      'President’s certificate',
      'The first certificate of a corporation, usually two shares. It changes hands with the presidency, and is never sold.',
      'president’s certificate',
    ],
    priority: [
      'Priority|priority deal',
      'The right to act first in the next stock round. It decides who can dump on whom.',
      'priority',
    ],
    private: [
      'Private|private company',
      'A small company without track or shares. It pays a fixed income, and may have a power.',
      'privates',
    ],
    pullman: ['Pullman', 'A car that joins a train and lets it call at extra towns.', 'Pullman|Pullmans'],
    redeem: ['Redeeming', 'A major buys its own shares back from the open market.', 'redeem|redeemed|redeeming'],
    reservation: [
      'Reservation',
      'A slot kept empty for the home of a corporation that has not operated yet. Trains may pass through it.',
      'reservation|reservations',
    ],
    revenue: [
      'Revenue',
      'What a corporation’s trains earn in one turn: the values of all their stops. The bank pays it.',
      'revenue',
    ],
    route: [
      'Route|run',
      'The line that one train runs, from stop to stop, through at least one of its owner’s stations. A run is all of a turn’s routes.',
      'route|routes',
    ],
    rust: [
      'Rust',
      'Old trains leave the game, without compensation, the moment that a certain newer one is first bought.',
      'rust|rusts|rusted|rusting',
    ],
    sawmill: ['Sawmill', 'A marker placed with P13. It adds a bonus to one route that stops there.', 'sawmill'],
    set: [
      'Set of operating rounds',
      'The operating rounds between two stock rounds. Their number depends on the phase.',
      'set of operating rounds',
    ],
    share: [
      'Share|shareholder',
      'A tenth of a corporation. It earns a tenth of each dividend, and is worth the share price.',
      '',
    ],
    'share-price': [
      'Share price',
      'What one share is worth now, shown by the corporation’s marker on the stock market.',
      'share price',
    ],
    slot: ['Slot', 'One circle of a city, with room for one station. Upgrades often add another.', 'slot|slots'],
    'sold-out': [
      'Sold out',
      'All the shares are held by players. The price then rises at the end of the stock round.',
      'sold out|sold-out',
    ],
    station: [
      'Station|token',
      'A corporation’s marker in a city. Every route needs one, and a city full of them blocks everybody else.',
      'station|stations',
    ],
    'stock-market': [
      'Stock market',
      'The chart on which share prices move: a grid in 1830, and one row in 1822CA.',
      'stock market',
    ],
    'stock-round': [
      'Stock round|SR',
      'The round in which players buy and sell shares and start corporations.',
      'stock round|stock rounds',
    ],
    stop: ['Stop', 'A city, a town or an off-board area. A train’s number is the most stops that it may make.', ''],
    'tax-haven': [
      'Tax Haven',
      'P11 of 1822CA: a private that buys and holds shares outside all limits, for its owner.',
      'Tax Haven',
    ],
    terrain: [
      'Terrain|water|river|mountain',
      'Water, rivers and mountains, which make the first track there cost money.',
      'terrain',
    ],
    tile: [
      'Tile|lay',
      'A hexagonal piece of track. Yellow ones come first, then green, brown and gray, and the supply of most is limited.',
      'tile|tiles',
    ],
    town: [
      'Town|dit',
      'A small stop, drawn as a dot or a bar. It pays little, takes no station, and still uses up one of a train’s stops.',
      'town|towns',
    ],
    track: ['Track', 'The lines on tiles. It belongs to nobody: any corporation that reaches it may run on it.', ''],
    'trade-in': ['Trade-in', 'Handing in a 4-, 5- or 6-train for a discount on a diesel.', 'trade-in'],
    train: [
      'Train',
      'What earns a corporation its revenue. A 2-train joins two stops, a 3-train three, and so on.',
      '',
    ],
    'train-limit': [
      'Train limit',
      'The most trains that a corporation may own. It falls with the phases, and the excess is discarded.',
      'train limit',
    ],
    'train-rush': [
      'Train rush',
      'A chain of purchases in which each rusted train forces another to be bought, so that several phases pass in a round or two.',
      'train rush',
    ],
    treasury: [
      'Treasury',
      'A corporation’s own money, and in 1822CA its unsold shares. It counts for no player at the end.',
      'treasury|treasuries',
    ],
    turn: ['Turn', 'One player’s go in a stock round, or one corporation’s in an operating round.', ''],
    upgrade: [
      'Upgrade',
      'Replacing a tile with one of the next colour that keeps all its track. Cities gain value, exits and slots.',
      'upgrade|upgrades|upgraded',
    ],
    withhold: [
      'Withhold',
      'To keep the revenue in the treasury. Shareholders get nothing, and the share price falls.',
      'withhold|withholds|withheld|withholding',
    ],
    worth: [
      'Worth|net worth|score',
      'Your cash and the value of all that you hold. The highest worth at the end wins.',
      '',
    ],
    'yellow-zone': [
      'Yellow zone',
      'Low prices at which shares do not count towards the certificate limit.',
      'yellow zone',
    ],
  }) as const;
