import type { Handlers } from '../core/handlers';

export const libraryHandlers: Handlers<'library'> = {};
