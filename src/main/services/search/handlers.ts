import type { Handlers } from '../core/handlers';

export const searchHandlers: Handlers<'search'> = {};
