import type { Topic } from '../messages.ts';

export const home: Topic<'home'> = {
  tagline: 'Ferrovie, azioni, e nessun dado.',
  pitch: 'Gioca a 1830 e 1822CA su un solo schermo, online o contro i bot. Imparali da zero, e scopri perché ogni partita è stata vinta.',
  learn: 'Impara a giocare',
  online: 'Gioca online',
  unofficial:
    'Binario non è un prodotto ufficiale. 1830 e 1822CA appartengono ai loro autori ed editori, che non vi hanno alcuna parte. Se questi giochi ti piacciono, compra le scatole.',
  newGame: {
    heading: 'Nuova partita',
    title: 'Gioco',
    seats: 'Da {min, number} a {max, number} giocatori',
    players: 'Giocatori',
    player: 'Giocatore {seat, number}',
    add: 'Aggiungi un giocatore',
    remove: 'Togli il giocatore {seat, number}',
    seating: 'Posti',
    drawn: 'Estratti a sorte',
    chosen: 'In quest’ordine',
    options: 'Opzioni',
    houseRule: 'Regola della casa',
    seed: 'Seme',
    seedAbout: 'Il seme mescola i lotti. Lo stesso seme dà le stesse pile.',
    freshSeed: 'Nuovo seme',
    badSeed: 'Il seme deve essere un numero intero tra 0 e {max, number}.',
    start: 'Inizia la partita',
  },
  games: {
    heading: 'Le tue partite',
    none: 'Le partite che inizi o importi restano qui, in questo browser.',
    unavailable:
      'Questo browser non permette a Binario di conservare le partite. Puoi giocare lo stesso, e scaricare la partita come file.',
    standing: '{round}, fase {phase}',
    over: 'Finita',
    download: 'Scarica {game}',
    delete: 'Elimina {game}',
    name: '{title} con {players}',
    confirmHeading: 'Eliminare questa partita?',
    confirmText: '{game} sparirà per sempre da questo browser.',
    confirm: 'Elimina',
    failed: 'Non ha funzionato: la memoria del browser non è raggiungibile. La partita è rimasta com’era.',
  },
};
