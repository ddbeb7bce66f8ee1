export const textApi = {};
