import type { Handlers } from '../core/handlers';

export const textHandlers: Handlers<'text'> = {};
