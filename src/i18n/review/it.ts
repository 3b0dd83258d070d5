import type { Translation } from '../messages.ts';
import type { en } from './en.ts';

const TREASURY = '{cash, number, money} e {trains, plural, =0 {nessun treno} one {un treno} other {# treni}}';
const SHARE =
  '{price, number, money} per azione, {income, plural, =0 {quando non pagava nulla} other {quando un’azione pagava circa {income, number, money} a round}}';
const fleet = (count: string, names: string) =>
  `{${count}, plural, =0 {nessun treno} one {il treno {${names}}} other {i treni {${names}}}}`;

export const it: Translation<typeof en> = {
  review: {
    heading: 'Gli errori',
    about:
      'Ogni mossa è confrontata con la migliore dei bot nella stessa posizione, e da entrambe si gioca più volte il seguito. Il costo è quanto la mossa ha tolto al vantaggio finale del giocatore. È una stima, e compaiono solo i casi netti.',
    played: 'Mossa giocata',
    better: 'Mossa migliore',
    obvious: 'La mossa ovvia',
    then: '{first}; {next}',
    repeated: '{move}{count, plural, one {} =2 {, due volte} other {, # volte}}',
    by: '{who}: {move}',
    passes: {
      bids: 'Passa',
      shares: 'Passa',
      track: 'Non posare binari',
      stations: 'Non piazzare stazioni',
      runs: 'Non far correre treni',
      dividends: 'Passa',
      trains: 'Non comprare treni',
      deals: 'Passa',
    },
    bought: '{move} da {seller}',
    turned: '{move}, verso {sides}',
    ran: 'Corri per {revenue, number, money}',
    agreed: 'Accetta questa proposta. {move}',
    refuse: 'Rifiutala',
    cost: 'Costo: {cost, number, money}',
    costAndChance:
      'Costo: circa {cost, number, money}; probabilità di vittoria {better, number, percent} → {played, number, percent}',
    aboutCost: 'Costo: circa {cost, number, money}',
    gain: 'Guadagno: circa {gain, number, money}',
    line: 'Come poteva proseguire',
    grades: { inaccuracy: 'Imprecisione', mistake: 'Errore', blunder: 'Errore grave' },
    kinds: {
      bids: 'Offerte',
      shares: 'Azioni',
      track: 'Binari',
      stations: 'Stazioni',
      runs: 'Corse',
      dividends: 'Dividendi',
      trains: 'Treni',
      deals: 'Accordi',
    },
    find: 'Bella mossa',
    lossBy: { kind: 'Perdita per decisione', phase: 'Perdita per fase' },
    columns: { kind: 'Decisione', phase: 'Fase', choices: 'Scelte', loss: 'Perdita' },
    clean:
      '{choices, plural, =0 {Ancora nessuna scelta.} one {Una scelta, e nessun errore netto.} other {# scelte, e nessun errore netto.}}',
    workOn: {
      bids: 'Lavora sulle offerte, che ti sono costate {loss, number, money}: prima di offrire, decidi quanto vale il lotto e a che altro ti servono i soldi.',
      shares:
        'Lavora sui turni azionari, che ti sono costati {loss, number, money}: di ogni azione chiediti quanto rende e chi pagherà il prossimo treno.',
      track:
        'Lavora sui binari, che ti sono costati {loss, number, money}: costruisci per i treni che avrai, e guarda chi altro ci guadagna.',
      stations:
        'Lavora sulle stazioni, che ti sono costate {loss, number, money}: confronta quanto una città aggiunge alle corse con i soldi che servono per il prossimo treno.',
      runs: 'Lavora sulle corse, che ti sono costate {loss, number, money}: ricontrolla dopo ogni tessera o treno nuovo, invece di ripetere l’ultima corsa.',
      dividends:
        'Lavora sui dividendi, che ti sono costati {loss, number, money}: trattieni quando così compri un treno che ti serve, altrimenti distribuisci.',
      trains:
        'Lavora sui treni, che ti sono costati {loss, number, money}: conta quante corse restano a un treno, e a chi toglie i treni il prossimo acquisto.',
      deals:
        'Lavora sugli accordi, che ti sono costati {loss, number, money}: prima di fissare un prezzo, calcola che cosa ci guadagna ciascuno.',
    },
    turningPoints: 'Le svolte',
    noTurningPoint: 'Nessuna scelta, da sola, ha cambiato nettamente le probabilità.',
    point: '{when}: {cause, select, find {una bella mossa} other {un errore}} di {player}',
    change: '{player}: {before, number, percent} → {after, number, percent}',
    dumps: {
      heading: 'Le società scaricate',
      point: '{when}: {player} ha scaricato {corporation} su {victim}',
      story: `{corporation} aveva ${TREASURY}, e {victim} ne possedeva il {held, number}%. {bankrupt, select, yes {Il treno successivo ha mandato {victim} in bancarotta.} other {{victim} ha dovuto mettere {paid, number, money} per il treno successivo.}}`,
      exposed: 'L’acquisto che ha esposto {victim}: {when}.',
      lastChance: 'L’ultima occasione per vendere: {when}.',
    },
    faults: {
      'short-run': 'I treni hanno incassato {revenue, number, money}, e potevano incassare {better, number, money}.',
      overpaid: 'Hai offerto {price, number, money} quando bastavano {better, number, money}.',
      'open-to-dump': `Avevi il {held, number}% di {corporation}, quindi potevano scaricartela. Aveva ${TREASURY}, e il prossimo costava {price, number, money}.`,
      'left-short': `A {corporation} restavano ${TREASURY}. Il prossimo costava {price, number, money}: potevano toccarti circa {bill, number, money}, e avevi {own, number, money}.`,
      'kept-burden': `Hai tenuto la presidenza di {corporation}, con ${TREASURY}. Il prossimo costava {price, number, money}: potevano toccarti circa {bill, number, money}.`,
      'lost-presidency':
        'Hai ceduto {corporation}, che aveva {cash, number, money}{run, plural, =0 {} other { e incassava circa {run, number, money} a round}}.',
      'wrong-par':
        'Hai avviato {corporation} a {par, number, money} invece che a {better, number, money}. Quel prezzo decide il capitale, e il prossimo treno costava {price, number, money}.',
      'not-floated':
        'Hai immobilizzato {spent, number, money} in {corporation}, che non operava ancora e non pagava nulla.',
      'rusted-own': 'Ha fatto arrugginire {count, plural, one {un tuo treno} other {# tuoi treni}} {train}.',
      'spared-rivals': 'Potevi far arrugginire {count, plural, one {un treno} other {# treni}} {train} dei rivali.',
      'earns-less':
        'A {corporation} restava una corsa da circa {run, number, money}, e poteva averne una da {better, number, money}.',
      'builds-less':
        'Con qualche binario in più {corporation} poteva incassare circa {run, number, money}, contro {better, number, money} dopo la mossa migliore.',
      'helps-rival':
        'Ha permesso a {corporation}, di un rivale, di incassare circa {run, number, money} invece di {better, number, money}.',
      'spent-treasury':
        'A {corporation} restavano {cash, number, money} invece di {better, number, money}, senza incassare di più. Il prossimo treno costava {price, number, money}.',
      fleet: `{corporation} ha chiuso con ${fleet('count', 'trains')} e {cash, number, money}. Poteva chiudere con ${fleet('betterCount', 'better')} e {betterCash, number, money}.`,
      'own-cash':
        'Hai messo {paid, number, money} di tasca tua per un treno di {corporation}, quando {better, plural, =0 {potevi non pagare nulla} other {bastavano {better, number, money}}}.',
      'let-pass': `{corporation} ha lasciato passare l’occasione, con ${TREASURY}.`,
      ruin: '{corporation} aveva {cash, number, money} e un treno nuovo costava {price, number, money}, ma c’era una via d’uscita.',
      'same-run':
        'Con entrambe le mosse {corporation} {run, plural, =0 {non incassava ancora} other {poteva incassare {run, number, money}}}. La differenza sta in dove può arrivare dopo.',
      'no-launch': 'Potevi mettere insieme {means, number, money}, e avviare {corporation} a {par, number, money}.',
      'less-cash': 'Ti restavano {cash, number, money} in mano, e potevi averne {better, number, money}.',
      withheld:
        'Hai rinunciato a {income, number, money}, e {corporation} era quotata {price, number, money} invece di {better, number, money}.',
      'paid-out':
        'A {corporation} restavano {cash, number, money} invece di {better, number, money}, e il prossimo treno costava {price, number, money}.',
      'sold-earner': `Hai venduto {corporation} a ${SHARE}.`,
      'weak-share': `Hai comprato {corporation} a ${SHARE}.`,
      'kept-share': `Hai tenuto {corporation} a ${SHARE}.`,
      'dear-bid': 'Hai offerto {price, number, money} dei tuoi {cash, number, money} per {company}.',
      'idle-cash': 'Hai lasciato fermi {cash, number, money}, e potevi investirne {spent, number, money}.',
      'bad-deal':
        '{price, plural, =0 {L’accordo ti conveniva meno di un rifiuto.} other {A {price, number, money}, l’accordo ti conveniva meno di un rifiuto.}}',
      outlook:
        'La differenza si vede solo più avanti: giocando il seguito di entrambe le mosse, da questa ti è andata peggio.',
    },
  },
};
