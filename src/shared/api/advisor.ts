export const advisorApi = {};
