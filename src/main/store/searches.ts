export const SEARCHES_SQL = '';
