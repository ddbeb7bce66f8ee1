export const gameApi = {};
