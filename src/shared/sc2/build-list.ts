/** A name as written, with its line counted from 1. */
export type ListItem = { name: string; line: number };

export const LINE_BREAK = /\r\n?|\n/;

/** One name per line. The quotes and empty cells that a spreadsheet saves around a name are dropped. */
export function parseBuildList(text: string): ListItem[] {
  return text.split(LINE_BREAK).flatMap((written, index) => {
    const name = /[^\s",;](?:.*[^\s",;])?/s.exec(written)?.[0];
    return name ? [{ name, line: index + 1 }] : [];
  });
}

export type InvalidReason =
  'unknown-name' | 'wrong-race' | 'dependency' | 'producer' | 'geyser-limit' | 'supply' | 'vespene' | 'time-limit';

/** Why a list is invalid. `message` is a sentence about the item, without its line. */
export type ListFault = ListItem & { reason: InvalidReason; message: string };
