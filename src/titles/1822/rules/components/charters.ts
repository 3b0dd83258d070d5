import type { Charter } from '../../../../engine/title/components.ts';
import { SLOT_FEE } from '../../../../families/1822/rules/operating/lasting-slot.ts';
import { BLACK, major, minor, WHITE } from '../../../../families/1822/rules/printing.ts';

export const minors: readonly Charter[] = [
  minor('1', 'Great North of Scotland Railway', 'H1'),
  minor('2', 'Lanarkshire & Dumbartonshire Railway', 'E2'),
  minor('3', 'Edinburgh & Dalkeith Railway', 'H5'),
  minor('4', 'Newcastle & North Shields Railway', 'K10'),
  minor('5', 'Stockton and Darlington Railway', 'J15'),
  minor('6', 'Furness railway', 'G16'),
  minor('7', 'Warrington & Newton Railway', 'H23'),
  minor('8', 'Manchester Sheffield & Lincolnshire Railway', 'K24'),
  minor('9', 'East Lincolnshire Railway', 'N23'),
  minor('10', 'Grand Junction Railway', 'I30'),
  minor('11', 'Great Northern Railway', 'M30'),
  minor('12', 'Eastern Union Railway', 'P35'),
  minor('13', 'Headcorn & Maidstone Junction Light Railway', 'O40'),
  { ...minor('14', 'Metropolitan Railway', 'M38', null), stationCosts: [SLOT_FEE] },
  minor('15', 'London Tilbury & Southend Railway', 'M38', 4),
  minor('16', 'Wycombe Railway', 'M38', 2),
  minor('17', 'London & Southampton Railway', 'J41'),
  minor('18', 'Somerset & Dorset Joint Railway', 'I42'),
  minor('19', 'Penarth Harbour & Dock Railway Company', 'F35'),
  minor('20', 'Monmouthshire Railway & Canal Company', 'F33'),
  minor('21', 'Taff Vale railway', 'E34'),
  minor('22', 'Exeter and Crediton Railway', 'D41'),
  minor('23', 'West Cornwall Railway', 'A42'),
  minor('24', 'The Swansea and Mumbles Railway', 'D35'),
  minor('25', 'Yarmouth & Norwich Railway', 'Q30'),
  minor('26', 'Hull and Selby Railway', 'N21'),
  minor('27', 'City of Glasgow Union Railway', 'E6'),
  minor('28', 'Maryport and Carlisle Railway', 'G12'),
  minor('29', 'Shropshire and Montgomeryshire Railway', 'E28'),
  minor('30', 'Plymouth and Dartmoor Railway', 'B43'),
];

// prettier-ignore
export const majors: readonly Charter[] = [
  {
    ...major('LNWR', 'London and North Western Railway', ['#000000', WHITE], { hex: 'M38', city: 3 }, { hex: 'I22', placedWithHome: true }),
    presidentShares: 1,
    exchangeStations: 4,
  },
  major('GWR', 'Great Western Railway', ['#165016', WHITE], { hex: 'M38', city: 1 }, { hex: 'G36' }),
  major('LBSCR', 'London, Brighton and South Coast Railway', ['#cccc00', BLACK], { hex: 'M38', city: 0 }, { hex: 'M42' }),
  major('SECR', 'South Eastern & Chatham Railway', ['#ff7f2a', WHITE], { hex: 'M38', city: 5 }, { hex: 'P41' }),
  major('CR', 'Caledonian Railway', ['#5555ff', WHITE], { hex: 'E6', city: 0 }, { hex: 'G12' }),
  major('MR', 'Midland Railway', ['#ff2a2a', WHITE], { hex: 'J29', city: 0 }, { hex: 'L19' }),
  major('LYR', 'Lancashire & Yorkshire Railway', ['#5a2ca0', WHITE], { hex: 'G22', city: 0 }, { hex: 'I22' }),
  major('NBR', 'North British Railway', ['#a05a2c', WHITE], { hex: 'H5', city: 0 }, { hex: 'H1' }),
  major('SWR', 'South Wales Railway', ['#999999', BLACK], { hex: 'H33', city: 0 }, { hex: 'C34' }),
  major('NER', 'North Eastern Railway', ['#aade87', WHITE], { hex: 'L19', city: 0 }, { hex: 'H5' }),
];
