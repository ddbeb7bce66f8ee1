export const simApi = {};
