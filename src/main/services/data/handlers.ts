import type { Handlers } from '../core/handlers';

export const dataHandlers: Handlers<'data'> = {};
