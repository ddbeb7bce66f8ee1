/** `m:ss`, with `decimals` places of a second; "never" for Infinity. */
export function formatTime(seconds: number, decimals = 0): string {
  if (!Number.isFinite(seconds)) return 'never';
  const rounded = Number(Math.abs(seconds).toFixed(decimals));
  const rest = (rounded % 60).toFixed(decimals).padStart(decimals > 0 ? decimals + 3 : 2, '0');
  return `${seconds < 0 && rounded > 0 ? '-' : ''}${Math.floor(rounded / 60)}:${rest}`;
}

/** Seconds from `1:30`, `1:02:30`, `90`, `90s`, `2m` or `1m30s`; undefined for anything else. */
export function parseTime(text: string): number | undefined {
  const typed = text.trim().toLowerCase();
  const match =
    /^(?:(\d+):)?(\d+):([0-5]\d(?:\.\d+)?)$/.exec(typed) ??
    /^(?=\d)()(?:(\d+(?:\.\d+)?)\s*m(?:ins?|inutes?)?)?\s*(?:(\d+(?:\.\d+)?)\s*(?:s|secs?|seconds?)?)?$/.exec(typed);
  if (!match) return undefined;
  const [hours, minutes, seconds] = match.slice(1).map((part) => Number(part ?? 0));
  return hours * 3600 + minutes * 60 + seconds;
}
