import type { Handlers } from '../core/handlers';

export const overlaysHandlers: Handlers<'overlays'> = {};
