import type { Handlers } from '../core/handlers';

export const shareHandlers: Handlers<'share'> = {};
