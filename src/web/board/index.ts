export { lettersOn, routeColor } from './art/palette.ts';
export { seatMarks } from './art/presidents.ts';
export type { DrawnRoute } from './art/Routes.tsx';
export { MapPicture } from './MapPicture.tsx';
export { MapView, type MapViewProps } from './MapView.tsx';
export { placesOf } from './places.ts';
export { RouteSwatch } from './RouteSwatch.tsx';
export { StationMarker } from './StationMarker.tsx';
export { TileSupply } from './TileSupply.tsx';
