export const libraryApi = {};
