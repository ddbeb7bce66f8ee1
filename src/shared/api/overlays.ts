export const overlaysApi = {};
