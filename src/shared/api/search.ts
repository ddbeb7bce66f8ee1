export const searchApi = {};
