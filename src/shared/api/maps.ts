export const mapsApi = {};
