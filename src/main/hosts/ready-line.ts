/** The Electron host prints this once a window is up, for the launcher that started it. */
export const READY_LINE = 'Nanoframe is open.';
