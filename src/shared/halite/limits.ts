/** Packed or unpacked. A crowded game of four on the largest map takes 10 to 20 MB. */
export const MAX_REPLAY_BYTES = 64_000_000;
export const MAX_FLOG_BYTES = 64_000_000;
