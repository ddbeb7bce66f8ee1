export const MAPS_SQL = '';
