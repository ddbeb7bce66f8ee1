import type { Handlers } from '../core/handlers';

export const sc2Handlers: Handlers<'sc2'> = {};
