export const moneyTerms = {
  bank: [
    'Bank',
    'It holds all the money that nobody owns, and pays all revenue. When it runs out it is broken, and the end of the game begins.',
    'bank breaks|bank runs out|broken bank',
  ],
  bankruptcy: [
    'Bankruptcy',
    'The fate of a president who cannot raise the price of a forced train.',
    'bankruptcy|bankrupt',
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
  emergency: [
    'Emergency sale',
    'A president’s sale of shares during an operating round, to pay for a forced train.',
    'emergency sale|emergency sales',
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
  'holding-limit': ['Holding limit', 'The largest part of one corporation that a player may buy.', 'holding limit'],
  income: ['Income', 'The fixed sum that a private pays its owner at the start of each operating round.', ''],
  incremental: [
    'Incremental capitalisation',
    'The corporation is paid for each share as it is sold, at the price of the day.',
    'incremental capitalisation',
  ],
  'open-market': [
    'Open market|pool|bank pool',
    'Where sold shares and discarded trains wait for a new buyer.',
    'open market',
  ],
  par: [
    'Par|par price',
    'The price at which a corporation’s shares start, chosen by its founder. It decides how much capital the corporation gets.',
    'par',
  ],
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
  'sold-out': [
    'Sold out',
    'All the shares are held by players. The price then rises at the end of the stock round.',
    'sold out|sold-out',
  ],
  'stock-market': ['Stock market', 'The chart on which share prices move.', 'stock market'],
  treasury: ['Treasury', 'A corporation’s own money. It counts for no player at the end.', 'treasury|treasuries'],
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
} as const;
