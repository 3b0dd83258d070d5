import { registerFamilyRooms } from '../../../engine/index.ts';
import type { Translation } from '../../../i18n/messages.ts';
import type { en } from './en.ts';

export const it: Translation<typeof en> = {
  refusals: {
    'already-leading': '{player} è già in testa su {company}.',
    'no-bidding-token': '{player} non ha più gettoni d’offerta.',
    'bid-this-turn': 'In un turno in cui si fa un’offerta non si compra.',
    'no-majors-yet': 'Nessuna major può partire prima della fase 2.',
    'needs-concession': '{player} non possiede la concessione di {corporation}.',
    'not-operated': '{corporation} non ha ancora operato, quindi le sue azioni non si possono vendere.',
    'minor-not-sold': 'Il certificato di una minor non si vende mai.',
    'in-debt': '{player} ha un debito, e finché non lo salda non può né comprare né fare offerte.',
    'no-debt': '{player} non ha debiti da restituire.',
    'no-issue-in-first-turn': '{corporation} non può emettere azioni nel suo primo turno.',
    'block-too-large':
      'Ora {corporation} {most, plural, =0 {non può} other {può}} {action, select, issue {emettere} other {riacquistare}} {most, plural, =0 {azioni} one {una sola azione} other {da una a # azioni}}.',
    'no-block-open': '{corporation} non ha azioni che possa emettere, né che possa riacquistare.',
    'power-after-tile': '{company} sostituisce le tessere del turno, e una è già stata posata.',
    'power-wrong-tile': 'Il potere di {company} non consente questa tessera in {hex}.',
    'power-needs-station': 'Il potere di {company} richiede una stazione in {one} o in {other}.',
    'power-needs-full-city': '{company} migliora {hex} solo quando ha una tessera e nessun posto libero.',
    'lot-not-in-pile':
      '{company} non è in attesa in una pila: si può spostare solo un lotto che sta dietro le caselle d’asta.',
    'stub-unmet': 'La prima tessera in {hex} deve portare a {towards}.',
    'haven-holds-it': 'Il paradiso fiscale ha già un’azione di {corporation}.',
    'haven-short': 'Il paradiso fiscale ha {cash, number, money}, e l’azione costa {cost, number, money}.',
    'no-such-option': 'Questa non è una delle scelte possibili.',
    'no-private-open': 'In questa fase {corporation} non può prendere nessuna delle private dei giocatori.',
    'lays-used': '{corporation} ha già posato le tessere ordinarie di questo turno.',
    'upgrade-after-yellow': 'Una miglioria non può seguire una tessera gialla nello stesso turno.',
    'hex-built-on': '{corporation} ha già costruito in {hex} in questo turno.',
    'more-exits': 'Una città vuole la tessera con più uscite tra quelle adatte: in {hex} è la {tile}.',
    'no-exchange-station': '{corporation} non ha più stazioni di scambio.',
    'destination-not-reached': '{corporation} non ha binari liberi dalla sede alla destinazione.',
    'destination-reached': '{corporation} ha raggiunto la destinazione, e deve piazzare la stazione.',
    'no-train-trade-yet': 'Le compagnie possono comprarsi treni a vicenda solo dalla fase {phase}.',
    'no-train-trade-after-sale': 'Una volta che il presidente ha venduto azioni, il treno deve venire dalla banca.',
    'one-express': '{corporation} possiede già un treno {train}.',
    'first-train-only': 'In questo momento una minor può comprare solo un treno {train} nuovo.',
    'cannot-convert': 'Quel treno non si può trasformare.',
    'cannot-attach': 'Ora quella carrozza non si può agganciare a quel treno.',
    'sale-too-small':
      'Dopo questa vendita resterebbe troppo poco per raccogliere i {missing, number, money} mancanti: vendi il blocco più grande.',
    'sell-before-loan': 'La banca presta solo quando {player} non ha più azioni da vendere.',
    'not-in-first-turn': '{corporation} non ha questo passo nel suo primo turno.',
    'no-minor-open': '{corporation} non raggiunge nessuna minor che possa acquisire e pagare.',
    'minor-not-available': 'La minor {minor} non è né in gioco né in una casella d’asta.',
    'minor-too-young': 'La minor {minor} si può assorbire solo dopo il round in cui ha operato per la prima volta.',
    'minor-not-operated': 'La minor {minor} si può assorbire solo dopo che ha operato.',
    'minor-box-too-early': 'Una minor in una casella d’asta si può assorbire solo dalla fase {phase}.',
    'minor-not-reached': '{corporation} non ha binari liberi fino alla sede della minor {minor}.',
    'minor-too-dear': '{corporation} non ha modo di pagare la minor {minor}.',
    'minor-cash-only': 'Una minor in una casella d’asta si paga in contanti.',
    'treasury-shares': '{corporation} paga al massimo con due azioni, e ne ha {held}.',
  },
  doing: {
    player_order: 'sta decidendo sull’ordine di turno',
    first_train: 'può prima comprare un treno',
    acquire_privates: 'può prima acquisire private',
    destination: 'è al passo della destinazione',
    minor: 'può assorbire una minor',
    minor_payment: 'deve scegliere come pagare la minor',
    minor_station: 'deve decidere sulla stazione della minor',
    bonus_track: 'può posare la tessera bonus',
    shares: 'può emettere o riacquistare azioni',
    power_choice: 'deve finire di usare la sua privata',
    power_track: 'può posare la seconda tessera della sua privata',
    power_station: 'deve piazzare la stazione della sua privata',
  },
  banker: { questions: { destination: 'Ha raggiunto la destinazione' } },
  steps: {
    'player-order': {
      name: 'Ordine di turno',
      prompt: 'Decidi se i tuoi soldi contano doppio per il nuovo ordine di turno.',
      pass: 'Contali così come sono',
    },
    'first-train': {
      name: 'Primo treno',
      prompt: 'Una nuova minor può comprare un treno L prima di costruire.',
      pass: 'Rinuncia al treno',
    },
    'acquire-privates': {
      name: 'Acquisisci private',
      prompt: 'Acquisisci private dai giocatori, senza pagare nulla.',
      pass: 'Basta private',
    },
    destination: {
      name: 'Destinazione',
      prompt: 'La linea ha raggiunto la destinazione. Piazzavi la stazione.',
      pass: 'Passa',
    },
    minor: {
      name: 'Assorbi una minor',
      prompt: 'Assorbi una minor, con i suoi soldi, i suoi treni e le sue private.',
      physical: 'Sul tabellone è collegata a una di queste minor? Può assorbire solo una minor collegata.',
      pass: 'Non assorbire minor',
    },
    'minor-payment': { name: 'Paga la minor', prompt: 'Scegli come pagare la minor.', pass: 'Rinuncia alla minor' },
    'minor-station': {
      name: 'La stazione della minor',
      prompt: 'Decidi che cosa fare della stazione della minor.',
      pass: 'Passa',
    },
    'bonus-track': {
      name: 'Tessera bonus',
      prompt: 'La fusione dà diritto a una tessera in più: scegli sulla mappa un esagono illuminato.',
      pass: 'Rinuncia alla tessera',
    },
    shares: {
      name: 'Emetti o riacquista',
      prompt: 'Vendi al mercato azioni della tesoreria, oppure riacquistane.',
      pass: 'Termina il turno',
    },
    'power-choice': {
      name: 'Il potere di una privata',
      prompt: 'Fai la scelta che la privata richiede.',
      pass: 'Passa',
    },
    'power-track': {
      name: 'La seconda tessera della privata',
      prompt: 'La privata consente un’altra tessera: scegli sulla mappa un esagono illuminato.',
      pass: 'Rinuncia alla tessera',
    },
    'power-station': {
      name: 'La stazione della privata',
      prompt: 'Piazza la stazione nel nuovo posto.',
      pass: 'Passa',
    },
  },
  endings: {
    'no-bids': 'Nessuno ha fatto offerte nel primo round azionario.',
  },
  common: {
    cards: {
      concession: 'concessione {id}',
    },
    charters: {
      minor: 'M{id}',
    },
  },
  log: {
    events: {
      borrowed: '{payee} prende in prestito {amount, number, money} dalla banca',
      repaid: '{payer} restituisce {amount, number, money}',
      lotRemoved: '{company} esce dal gioco invenduta',
      lotMoved: '{corporation} sposta {company} {to, select, top {in cima} other {in fondo}} alla sua pila',
      chose: '{by} sceglie: {option}',
      marked: '{corporation} usa {power} in {hex}',
      issued: '{corporation} emette {shares, plural, one {un’azione} other {# azioni}} per {total, number, money}',
      redeemed:
        '{corporation} riacquista {shares, plural, one {un’azione} other {# azioni}} per {total, number, money}',
      trainReceived: '{corporation} riceve {train} da {power}',
      trainConverted: '{corporation} trasforma il suo {from} in un {to} per {price, number, money}',
      debt: '{player} ora deve {debt, number, money}',
      interest: 'Con gli interessi, {player} deve {debt, number, money}',
      debtCleared: '{player} ha saldato il debito',
      minorFromBox: '{corporation} assorbe {minor} dalla sua casella d’asta per {cash, number, money}',
      minorAcquired:
        '{corporation} assorbe {minor} da {owner} per {shares, plural, =0 {} one {un’azione e } other {# azioni e }}{cash, number, money}',
      minorWithChange:
        '{corporation} assorbe {minor} per {shares, plural, one {un’azione} other {# azioni}}, e {owner} le versa {cash, number, money}',
      stationPlaced:
        '{corporation} piazza {kind, select, home {la sua sede} destination {la sua stazione di destinazione} other {una stazione}} in {hex}',
    },
  },
  workings: {
    concession: 'La concessione copre {capital, number, money}; chi la possiede paga {paid, number, money}.',
    minor:
      'Un’offerta di {bid, number, money} dà una quotazione di {par, number, money} e una tesoreria di {capital, number, money}.',
    loan: '{price, number, money} per il treno − {treasury, number, money} in tesoreria − {cash, number, money} del presidente = {amount, number, money}',
    debt: '{old, number, money} di debito + {loan, number, money} di prestito + {interest, number, money} di interessi = {total, number, money}',
    interest: '{old, number, money} di debito + {interest, number, money} di interessi = {total, number, money}',
    unsold: 'Senza offerte: {minors}',
    takeover:
      '{value, number, money} per la minor − {shares, number} × {price, number, money} in azioni = {cash, number, money} in contanti',
    price: {
      issued: '{shares, plural, one {È stata emessa un’azione} other {Sono state emesse # azioni}}.',
    },
  },
  consequences: {
    means: {
      borrowing: '{purchase}: a {player} mancano {shortfall, number, money}, e dovrebbe indebitarsi.',
    },
    terms:
      'Tessere {color, select, green {verdi} brown {marroni} gray {grigie} other {gialle}}, limite di {major, number} treni{minor, plural, =0 {} other { (minor #)}}, {rounds, plural, one {un round operativo} other {# round operativi}} per serie.',
  },
  advice: {
    moves: {
      repay: 'Rimborsa {amount, number, money}',
      'mark-hex': 'Usa {power} su {hex}',
      choose: '{option}',
      'move-lot': 'Sposta {company} {to, select, top {in cima} other {in fondo}} alla sua pila',
      'convert-train': 'Converti il treno {name}',
      'acquire-minor': 'Assorbi {minor}',
      'pay-for-minor': '{shares, plural, =0 {Paga in contanti} one {Paga con un’azione} other {Paga con # azioni}}',
      'settle-station':
        '{fate, select, replace {Rileva la stazione della minor} exchange {Sposta una stazione sulla plancia} other {Rimuovi la stazione della minor}}',
      issue: 'Emetti {shares, plural, one {un’azione} other {# azioni}}',
      redeem: 'Riacquista {shares, plural, one {un’azione} other {# azioni}}',
    },
    reasons: {
      interest: 'Il debito cresce della metà dopo ogni round azionario.',
      'minor-starts': 'Se l’offerta regge, {corporation} parte da {hex} con {cash, number, money}.',
      'concession-starts': 'Se l’offerta regge, hai il diritto di avviare {corporation}, che parte da {hex}.',
      'minor-joins':
        'La major ottiene la stazione e i treni di {corporation}{cash, plural, =0 {} other {, e {cash, number, money}}}.',
      issues: 'Porta la tesoreria a {cash, number, money}, in vista del prossimo treno.',
      redeems: 'Le azioni pagheranno i loro dividendi alla tesoreria.',
    },
  },
  analysis: {
    chart: {
      major: 'Major',
      minor: 'Minor',
      worth: {
        about: 'Soldi, azioni e private, meno i debiti, alla fine di ogni round.',
      },
    },
    reasons: {
      loan: 'Prestiti',
      repayment: 'Rimborsi',
      minor: 'Minor assorbite',
    },
    trains: {
      tenure:
        '{corporation}, {round}, {origin, select, private {da una privata} minor {con una minor} other {{price, number, money}}}',
    },
  },
  board: {
    hex: {
      destination: 'Destinazione di {id}',
      occupant:
        '{kind, select, home {Sede di {id}} destination {Stazione di destinazione di {id}} slotless {Stazione di {id}, che non occupa un posto} reserved {Riservato a {id}} other {Stazione di {id}}}',
    },
    market: {
      legend: {
        some: 'Prezzo di emissione delle sole minor',
      },
    },
  },
  cards: {
    tokens: 'Gettoni',
    exchangeStations: '{count, number} + {exchange, number} di scambio',
    destination: 'Destinazione: {hex}',
    destinationReached: 'Destinazione: {hex}, raggiunta',
    otherCorporations: 'Minor',
    starts: 'Il diritto di avviare {corporation}.',
    takenBy: '{kinds, plural, one {Le major} other {Major e minor}} possono acquisirla dalla fase {phase}.',
    phases: {
      otherLimit: 'minor {limit, number}',
    },
    owed: 'Debito',
  },
  lookup: {
    options: {
      tokens: 'Gettoni d’offerta',
    },
  },
  panel: {
    tokens: '{count, plural, one {# gettone} other {# gettoni}}',
    repay: { amount: 'Restituisci il debito', submit: 'Restituisci' },
    mark: { heading: 'Scegli un esagono illuminato, sulla mappa o qui sotto' },
    moveLot: { top: 'Prossimo a entrare in una casella', bottom: 'In fondo alla pila' },
    choose: {
      'double-cash': 'Conta doppi i miei soldi',
      'make-available': 'Rendi disponibile una stazione di scambio',
      'make-exchange': 'Trasforma una stazione disponibile in una di scambio',
    },
    train: {
      loan: '{president} paga {amount, number, money} e prende in prestito {loan, number, money}, con gli interessi',
      convert: 'Trasforma il treno {from} in un {to} per {price, number, money}',
    },
    minor: {
      acquire: 'Assorbi {minor} per {price, number, money}',
      fromBox: 'Dalla sua casella d’asta',
      brings:
        'Porta con sé {cash, number, money} e {count, plural, =0 {nessun treno} one {il suo treno ({trains})} other {i suoi treni ({trains})}}.',
      payment: '{shares, plural, =0 {Tutto in contanti} one {Un’azione} other {# azioni}}',
      gets: '{owner} riceve {shares, plural, =0 {} one {un’azione e } other {# azioni e }}{cash, number, money}',
      pays: '{owner} riceve {shares, plural, one {un’azione} other {# azioni}} e paga {cash, number, money}',
      replace: 'Sostituiscila',
      replaceAbout: 'Una stazione di scambio prende il suo posto sulla mappa.',
      exchange: 'Rimuovila e libera una stazione',
      exchangeAbout: 'Una stazione di scambio diventa disponibile, da piazzare in seguito.',
      remove: 'Rimuovila',
      removeAbout: 'Non c’è una stazione di scambio da mettere al suo posto.',
    },
    treasury: {
      issue: 'Emetti',
      redeem: 'Riacquista',
      block: '{shares, number} per {total, number, money}',
      each: 'a {price, number, money}',
      label: '{type, select, issue {Emetti} other {Riacquista}} {shares, number} per {total, number, money}',
    },
    consent: {
      minor: '{buyer} vuole assorbire {minor} per {price, number, money}, e può pagare in uno di questi modi:',
      payment: '{buyer} offre questo per {minor}:',
    },
  },
  reasons: {
    kinds: {
      'convert-train': 'Trasformare un treno',
      'acquire-minor': 'Minor',
      'pay-for-minor': 'Pagare la minor',
      issue: 'Emettere',
      redeem: 'Riacquistare',
    },
  },
  run: {
    bonus: {
      destination: 'Destinazione',
    },
  },
  learn: {
    kinds: { major: 'Major', minor: 'Minor' },
    limits: { minor: 'Limite minor' },
    takenBy: '{kinds, plural, one {Major} other {Minor e major}}, dalla fase {phase}',
  },
  since: {
    acquired: '{corporation} ha assorbito {minor}',
  },
  lots: {
    minor: 'Minor',
    concession: 'Concessioni',
    private: 'Private',
    towards: '→ {destination}',
    next: 'In arrivo',
    more: 'Ancora {count, number}',
    fewer: 'Meno',
    outlook: 'Se il round finisse ora',
    trainsRemoved: 'Treni rimossi',
    minorRemoved: 'Minor rimossa',
    nothing: 'Nulla',
    depot: 'Deposito attuale',
    trains: 'Treno {train}, {count, plural, one {# rimasto} other {# rimasti}}',
    nextOrder: 'Prossimo ordine di turno',
  },
};

registerFamilyRooms('1822', { 'text/it': [it] });
