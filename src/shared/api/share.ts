export const shareApi = {};
