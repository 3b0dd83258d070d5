import type { Charter } from '../../../../engine/title/components.ts';
import { BLACK, major, minor, WHITE } from '../../../../families/1822/rules/printing.ts';

export const minors: readonly Charter[] = [
  minor('1', 'Dominion Atlantic Railway', 'AP4'),
  minor('2', 'European & North American Railway', 'AN6'),
  minor('3', 'Québec & New Brunswick Railway', 'AK3'),
  minor('4', 'Québec Central Railway', 'AH12'),
  minor('5', 'North Shore Railway', 'AH8'),
  minor('6', 'Champlain & St Lawrence Railroad', 'AG13'),
  minor('7', 'Montréal & Lachine Railway', 'AF12'),
  minor('8', 'Bytown & Prescott Railway', 'AE15', 1),
  minor('9', 'Canada Atlantic Railway', 'AE15'),
  minor('10', 'Midland Railway', 'AD20'),
  minor('11', 'Canada Southern Railway', 'AC23'),
  minor('12', 'Toronto, Hamilton & Buffalo Railway', 'AC21'),
  { ...minor('13', 'Ontario & Québec Railway', 'AC21', null), stationCosts: [20] },
  minor('14', 'London & Port Stanley Railway', 'AA25'),
  minor('15', 'Lake Nipissing & James’ Bay Railway', 'AA15'),
  minor('16', 'Windsor, Chatham & London Railway', 'Z28'),
  minor('17', 'Canada Central Railway', 'Y15'),
  minor('18', 'Ontario & Abitibi Railway', 'X12'),
  minor('19', 'Algoma Central Railway', 'V18'),
  minor('20', 'Port Arthur, Duluth & Western Railway', 'P18'),
  minor('21', 'Winnipeg & Atlantic Railway', 'N16', 2),
  minor('22', 'Winnipeg & Hudson’s Bay Railway', 'N6'),
  minor('23', 'Prince Albert & North Saskatchewan Railway', 'K11'),
  minor('24', 'Saskatoon & Northern Railway', 'J12'),
  minor('25', 'Northern Empire Railway', 'G17'),
  minor('26', 'Calgary & Fort McMurray Railway', 'G15'),
  minor('27', 'Athabaska Northern Railway', 'G11'),
  minor('28', 'Kamloops & Yellow Head Pass Railway', 'D14'),
  minor('29', 'Kootenay, Cariboo & Pacific Railway', 'D10'),
  minor('30', 'Pacific Northern & Omineca Railway', 'A7'),
];

/** In the order of their concessions, C1 to C10. */
// prettier-ignore
export const majors: readonly Charter[] = [
  major('CNoR', 'Canadian Northern Railway', ['#9fce63', BLACK], { hex: 'N16', city: 0 }, { hex: 'C15' }),
  {
    ...major('CPR', 'Canadian Pacific Railway', ['#ed242a', WHITE], { hex: 'AF12', city: 1 }, { hex: 'C15', placedWithHome: true }),
    presidentShares: 1,
    exchangeStations: 4,
  },
  major('GNWR', 'Great North West Railway', ['#8dd8f8', BLACK], { hex: 'R16', city: 0 }, { hex: 'N16', edge: 3 }),
  major('GT', 'Grand Trunk Railway', ['#000000', WHITE], { hex: 'AC21', city: 1 }, { hex: 'AF12', edge: 0 }),
  major('GTP', 'Grand Trunk Pacific Railway', ['#f47d20', WHITE], { hex: 'N16', city: 0 }, { hex: 'A7' }),
  major('GWR', 'Great Western Railway', ['#395aa8', WHITE], { hex: 'AB24', city: 0 }, { hex: 'Z28' }),
  major('ICR', 'Intercolonial Railway', ['#eee91e', BLACK], { hex: 'AP4', city: 0 }, { hex: 'AH8' }),
  major('NTR', 'National Transcontinental Railway', ['#9a6733', WHITE], { hex: 'AO3', city: 0 }, { hex: 'N16', edge: 5 }),
  major('PGE', 'Pacific Great Eastern Railway', ['#199d4a', WHITE], { hex: 'C15', city: 0 }, { hex: 'D10' }),
  major('QMOO', 'Québec, Montréal, Ottawa and Occidental Railway', ['#7f3881', WHITE], { hex: 'AH8', city: 1 }, { hex: 'AA15' }),
];
