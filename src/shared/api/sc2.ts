export const sc2Api = {};
