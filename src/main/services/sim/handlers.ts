import type { Handlers } from '../core/handlers';

export const simHandlers: Handlers<'sim'> = {};
