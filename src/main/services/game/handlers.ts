import type { Handlers } from '../core/handlers';

export const gameHandlers: Handlers<'game'> = {};
