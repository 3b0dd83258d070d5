import type { Topic } from '../messages.ts';

export const doing: Topic<'doing'> = {
  stock: 'sta giocando il turno azionario',
  track: 'sta posando i binari',
  station: 'può piazzare una stazione',
  run: 'deve far correre i treni',
  dividend: 'deve distribuire o trattenere',
  trains: 'sta comprando treni',
  discard: 'deve scartare un treno',
  pick_city: 'deve scegliere una città',
  route: 'deve dire se ha un percorso',
  other: 'è alla fine del turno',
};

export const refusals: Topic<'refusals'> = {
  // Setting up
  'unknown-title': 'Binario non ha il gioco «{title}». Ha {known}.',
  'newer-rules':
    'Questa partita usa la revisione {revision} delle regole di {title}: serve una versione più recente di Binario.',
  'player-count': '{title} si gioca da {min} a {max} giocatori, non in {count}.',
  'unknown-option': '{title} non ha l’opzione «{option}».',
  'bad-seed': 'Il seme deve essere un numero intero, da 0 in su.',
  'bad-setting': 'L’impostazione «{setting}» ha un valore non ammesso.',
  'name-missing': 'Il giocatore {seat} ha bisogno di un nome.',
  'name-too-long': 'Il nome del giocatore {seat} supera i {max} caratteri.',
  'name-taken': 'Due giocatori si chiamano «{name}».',

  // Any move
  'game-over': 'La partita è finita.',
  unknown:
    'In questa partita non esiste {what, select, hex {l’esagono} tile {la tessera} rotation {la rotazione} corporation {la compagnia} other {il giocatore o la compagnia}} «{id}».',
  'not-your-turn': '{who} non può farlo ora: tocca a {actor}.',
  'not-theirs': 'Questa mossa non spetta a {who}.',
  'not-now': 'Ora non si può: {actor} {doing}.',
  'imported-only': 'Può farlo solo una mossa importata da 18xx.games.',
  'cannot-pay': '{payer} ha {cash, number, money}, e questo costa {cost, number, money}.',
  'cash-committed':
    'Contando le offerte in corso, {player} può spendere al massimo {free, number, money}, e ne servono {cost, number, money}.',
  'not-whole': 'Gli importi sono numeri interi.',
  'wrong-price': 'Il prezzo è {price, number, money}.',
  'too-little': 'Il minimo consentito è {min, number, money}.',
  'too-much': 'Il massimo consentito è {max, number, money}.',

  // Auctions and bids
  'bid-multiple': 'Un’offerta deve essere un multiplo di {multiple, number, money}.',
  'lot-not-on-sale': '{company} ora non è all’asta.',

  // Shares
  'not-started': '{corporation} non è stata avviata, quindi le sue azioni non hanno un prezzo.',
  'cannot-be-started': '{corporation} non è una compagnia in attesa di essere avviata.',
  'not-a-par': '{price, number, money} non è un prezzo di emissione. Quelli possibili sono {pars}.',
  'no-share-there':
    'Non c’è un’azione ordinaria di {corporation} {from, select, pool {nel mercato aperto} other {ancora invenduta}}.',
  'holding-limit': '{player} non può possedere più del 60% di {corporation}.',
  'certificate-limit':
    '{player} è al limite di {limit} certificati{bids, plural, =0 {} one {, contando un’offerta in testa} other {, contando # offerte in testa}}.',
  'sold-this-round': '{player} ha venduto {corporation} in questo round, e non può ricomprarla fino al prossimo.',
  'shares-not-held':
    '{player} {held, plural, =0 {non ha azioni} one {ha una sola azione} other {ha # azioni}} di {corporation}, e non può venderne {shares}.',
  'sold-already': '{corporation} è già stata venduta in questo turno, e quella vendita era l’intero blocco.',
  'pool-full': 'Nel mercato aperto finirebbe più del 50% di {corporation}.',
  'no-successor': 'Nessun altro ha il {percent}% di {corporation} per subentrare alla presidenza.',
  'must-sell-certificates': '{player} ha {held} certificati, oltre il limite di {limit}, e deve prima vendere.',

  // Privates
  'company-not-for-sale': 'Ora non si può comprare {company} da un giocatore.',
  'company-not-for-corporation': '{corporation} non può possedere {company}.',
  'company-too-early': 'Nessuna compagnia può prendere {company} prima della fase {phase}.',
  'power-not-owned': '{who} non possiede {company}.',
  'no-such-power': '{company} non ha questo potere.',
  'power-needs-corporation': 'Il potere di {company} funziona solo per una compagnia che la possiede.',
  'power-not-now': 'Il potere di {company} non si può usare in questo momento.',
  'power-used':
    'Il potere di {company} è già stato usato{per, select, turn { in questo turno} round { in questo round} other {}}.',
  'power-not-there': 'Il potere di {company} non si può usare in {hex}.',
  'power-nowhere': 'Ora non c’è nulla su cui usare il potere di {company}.',
  'powers-do-not-combine': 'Queste private non si possono usare insieme.',

  // Track
  'hex-takes-no-tiles': 'In {hex} non si posano tessere.',
  'wrong-color':
    '{color, select, yellow {In {hex} va prima una tessera gialla.} green {La prossima tessera in {hex} è verde.} brown {La prossima tessera in {hex} è marrone.} gray {Nessuna tessera di quel colore può seguire la marrone in {hex}.} other {{hex} non si può migliorare oltre.}}',
  'color-not-allowed':
    'Ora {corporation} non può posare in questo modo una tessera {color, select, green {verde} brown {marrone} gray {grigia} other {gialla}}.',
  'wrong-label': 'Le lettere della tessera {tile} non corrispondono a {hex}.',
  'wrong-stops': 'I paesi e le città della tessera {tile} non corrispondono a {hex}.',
  'upgrade-not-allowed': 'La tessera {tile} non può seguire quella in {hex}.',
  'rotation-not-allowed': 'In {hex} la tessera {tile} non si può ruotare così.',
  'track-lost': 'Ruotata così, la tessera {tile} non conserva i binari di {hex}.',
  'cities-mixed': 'Ruotata così, la tessera {tile} cambia quali binari portano a ciascuna città di {hex}.',
  'edge-closed': 'Ruotata così, la tessera {tile} porta un binario contro un lato chiuso di {hex}.',
  'tile-used-up': 'Tutte le copie della tessera {tile} sono sulla mappa.',
  'tile-not-connected': 'Quella tessera in {hex} non toccherebbe i binari di {corporation}.',

  // Stations
  'no-station-left': '{corporation} non ha più stazioni da piazzare.',
  'not-a-city': 'In {hex} questa città non esiste.',
  'city-not-reached': '{corporation} non ha binari liberi fino a quella città in {hex}.',
  'city-full': 'Quella città in {hex} è piena.',
  'slot-reserved': 'Il posto rimasto in quella città di {hex} è riservato a una sede.',
  'hex-claimed': 'Il posto rimasto in {hex} è riservato alla sede di {corporation}.',
  'station-there-already': '{corporation} ha già una stazione lì, in {hex}.',
  'city-not-offered': 'Questa stazione deve andare in una delle città proposte in {hex}.',

  // Routes and dividends
  'train-cannot-run': '{corporation} non ha un treno {train} che possa fare una rotta.',
  'train-runs-twice': 'Il treno {train} può correre una volta sola.',
  'route-no-track': 'La rotta richiede binari che {hex} non ha.',
  'route-barrier': 'La linea che passa per {hex} non è ancora aperta.',
  'route-blocked': 'La rotta attraversa {hex}, che è piena di stazioni di altre compagnie.',
  'route-end-only': 'Una rotta può finire in {hex}, ma non attraversarlo.',
  'route-ends-at-gate': 'Una rotta non può finire in {hex}: deve proseguire fino a {beyond}.',
  'route-past-gate': 'Una rotta che attraversa {hex} deve finire in {beyond}.',
  'route-junction-twice': 'La rotta passa due volte per lo scambio in {hex} senza una fermata in mezzo.',
  'route-stop-twice': 'La rotta tocca due volte la stessa fermata in {hex}.',
  'route-area-twice': 'La rotta tocca due volte la stessa località, la seconda in {hex}.',
  'route-too-short': 'La rotta del treno {train} deve avere almeno due fermate.',
  'route-too-long': 'La rotta ha {stops} fermate, più di quante ne possa fare il treno {train}.',
  'route-no-station': 'La rotta del treno {train} non tocca nessuna stazione della sua compagnia.',
  'local-no-track': 'Al treno {train} serve una città con dei binari.',
  'local-two-cities': 'Il treno {train} non può collegare due città.',
  'local-off-board': 'Il treno {train} non può uscire dalla mappa.',
  'one-line-only': 'In una corsa si può usare solo una delle due linee che entrano in {hex}.',
  'local-city-shared': 'Due treni locali non possono usare la stessa città in {hex}.',
  'express-ends': 'Il treno {train} deve partire e arrivare in stazioni della sua compagnia.',
  'track-used-twice': 'La corsa usa due volte lo stesso binario, in {hex}.',
  'not-the-best-run':
    'Questa corsa rende {revenue, number, money}, mentre la migliore, che è obbligatoria, rende {best, number, money}.',
  'no-such-dividend': 'Questa compagnia distribuisce tutti i ricavi oppure li trattiene tutti.',
  'no-separate-dividend':
    'La scelta a parte si fa una volta sola, per un treno permanente che ha incassato insieme agli altri.',

  // Trains
  'train-not-on-sale': 'Non è in vendita un treno {train} di questo tipo.',
  'train-limit': '{corporation} è al suo limite di {limit, plural, one {un treno} other {# treni}}.',
  'train-not-owned': '{corporation} non possiede quel treno.',
  'own-train': '{corporation} non può comprare un proprio treno.',
  'no-legal-price': '{corporation} non può pagare alcun prezzo valido per quel treno {train}.',
  'no-trade-in': 'Un treno {old} non si può permutare con quel treno {train}.',
  'trade-in-bank-only': 'Solo la banca accetta un treno in permuta.',
  'discard-other': '{corporation} deve scartare uno di questi: {trains}.',
  'must-buy-train': '{corporation} deve comprare un treno.',
  'help-only-cheapest':
    'Il presidente può contribuire solo per il treno meno caro della banca, un {train} da {price, number, money}.',
  'president-short': 'A {player} e {corporation} insieme mancano {missing, number, money}.',
  'no-emergency': 'Si può fare solo quando la compagnia è obbligata a comprare un treno.',
  'no-shortfall': 'I soldi per un treno bastano già.',
  'sale-too-large': 'Mancano solo {missing, number, money}, e basterebbero meno azioni.',
  'must-stay-president': 'La vendita farebbe perdere la presidenza di {corporation}, a cui serve il treno.',

  // A physical board
  'revenue-in-tens': 'I ricavi sono multipli di 10, e {revenue} non lo è.',
  'no-mail': '{corporation} non ha nulla che la paghi per la posta.',
  'finish-first': 'Prima di correggere, completa la mossa in corso.',
  'not-correctable': 'In questa partita non è una cosa che si possa correggere.',
  'not-in-play': '{corporation} non è abbastanza avanti nel gioco per questo, o ne è uscita.',
  'company-not-in-play': '{company} non è in gioco come carta che qualcuno possa possedere.',
  'cash-under-bids': '{player} ha offerto {bids, number, money}, e non può avere di meno.',
  'shares-do-not-add-up':
    'Giocatori e mercato possono avere in tutto {shares} azioni di {corporation} al massimo, e nessuno meno di 0.',
  'no-president':
    '{corporation} deve avere un presidente, con {shares, plural, one {la sua azione} other {almeno # azioni}} e non meno di chiunque altro.',
  'no-such-cell': 'Il mercato non ha questa casella.',
  'train-not-there': 'Lì non c’è un treno {train} da prendere.',
  'train-has-rusted': 'I treni {train} sono arrugginiti.',
  'train-not-for-bank': 'La banca non tiene mai un treno {train}.',
  'pile-too-small': 'Il gioco ha solo {max} carte del treno {train}.',
  'order-incomplete': 'L’ordine di gioco deve nominare ogni giocatore una volta.',
  'lots-incomplete': 'L’ordine deve nominare una volta ogni lotto invenduto, e nient’altro.',
  'lots-have-bids': 'Non si può cambiare l’ordine dei lotti finché ci sono offerte.',
  'no-such-phase': 'La partita non può passare a una fase “{phase}”.',
  'no-such-round': 'La partita non ha questo round.',
  'position-too-late': 'Si può inserire una posizione solo prima di ogni acquisto o offerta.',
  'needs-physical-board': 'Solo una partita su un tabellone vero ammette correzioni.',

  // Steps that are skipped
  'no-tile-open': '{corporation} non raggiunge nessun esagono con una tessera che possa posare e pagare.',
  'no-city-open': '{corporation} non raggiunge nessuna città che abbia posto per una sua stazione.',
  'no-train-to-run': '{corporation} non ha treni che possano fare una rotta.',
  'no-route': '{corporation} non ha rotte da una sua stazione a un’altra fermata.',
  'no-revenue': '{corporation} non ha ricavato nulla, e non c’è niente da distribuire.',
  'dividend-fixed': '{corporation} non ha scelta: sono le regole a dividere i suoi ricavi.',
  'no-train-open':
    '{corporation} ha {cash, number, money}{price, plural, =0 {} other {, il treno più economico della banca costa {price, number, money}}}, e con quella somma non può comprarne nessuno.',
};
