import type { Handlers } from '../core/handlers';

export const advisorHandlers: Handlers<'advisor'> = {};
