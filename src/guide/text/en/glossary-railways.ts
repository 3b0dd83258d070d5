export const railwayTerms = {
  'best-run': [
    'Best run|best route',
    'The set of routes that earns a corporation the most.',
    'best run|best routes|best route',
  ],
  blocked: [
    'Blocked city|tokened out',
    'A city whose slots are all filled by other corporations’ stations. Your trains may end there, but not pass through.',
    'blocked',
  ],
  city: ['City', 'A stop drawn as one or more circles, each a slot for a station.', ''],
  depot: ['Depot|new trains', 'The bank’s pile of new trains, sold strictly in order from the smallest up.', 'depot'],
  hex: ['Hex|map', 'One space of the map, named by its letters and its number, such as H12.', 'hex|hexes'],
  home: [
    'Home',
    'The city in which a corporation places its first station, for which a slot is reserved.',
    'home station|home',
  ],
  'off-board': [
    'Off-board area',
    'A red hex that stands for a distant place. It can only begin or end a route.',
    'off-board area|off-board areas',
  ],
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
  slot: ['Slot', 'One circle of a city, with room for one station. Upgrades often add another.', 'slot|slots'],
  station: [
    'Station|token',
    'A corporation’s marker in a city. Every route needs one, and a city full of them blocks everybody else.',
    'station|stations',
  ],
  stop: ['Stop', 'A city, a town or an off-board area. A train’s number is the most stops that it may make.', ''],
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
  train: ['Train', 'What earns a corporation its revenue. A 2-train joins two stops, a 3-train three, and so on.', ''],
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
  upgrade: [
    'Upgrade',
    'Replacing a tile with one of the next colour that keeps all its track. Cities gain value, exits and slots.',
    'upgrade|upgrades|upgraded',
  ],
} as const;
