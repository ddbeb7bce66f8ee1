import type { Handlers } from '../core/handlers';

export const mapsHandlers: Handlers<'maps'> = {};
