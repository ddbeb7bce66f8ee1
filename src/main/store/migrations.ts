import { DATA_VERSIONS_SQL } from './data-versions';
import { MAPS_SQL } from './maps';
import { PLANS_SQL } from './plans';
import { PREFERENCES_SQL } from './preferences';
import { SEARCHES_SQL } from './searches';

/** Entry n takes a database from format n to n + 1. Neither it nor the SQL that it names may change: add one. */
export const MIGRATIONS = [[PREFERENCES_SQL, PLANS_SQL, MAPS_SQL, DATA_VERSIONS_SQL, SEARCHES_SQL].join(';\n')];
