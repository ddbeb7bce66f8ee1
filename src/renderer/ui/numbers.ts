export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

/** As the game shows resources: 7.5, 340, 12.4k. */
export function formatAmount(value: number): string {
  const size = Math.abs(value);
  if (size >= 999_500) return `${Number((value / 1e6).toPrecision(3))}M`;
  if (size >= 9999.5) return `${Number((value / 1000).toPrecision(3))}k`;
  return String(Number(value.toFixed(size < 100 ? 1 : 0)));
}

/** A duration: 4.2 s, 135 s. */
export const formatSeconds = (seconds: number): string => `${seconds.toFixed(Math.abs(seconds) < 99.95 ? 1 : 0)} s`;

/** Keeps each "4.2 s" of a sentence on one line. */
export const withWholeSeconds = (text: string): string => text.replaceAll(/(?<=\d) s\b/g, '\u00a0s');
