export const DATA_VERSIONS_SQL = '';
