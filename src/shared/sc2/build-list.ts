/** A name as written, with its line counted from 1. */
export type ListItem = { name: string; line: number };

const LINE_BREAK = /\r\n?|\n/;

/** One name per line. The quotes and empty cells that a spreadsheet saves around a name are dropped. */
export function parseBuildList(text: string): ListItem[] {
  return text.split(LINE_BREAK).flatMap((written, index) => {
    const name = /[^\s",;](?:.*[^\s",;])?/s.exec(written)?.[0];
    return name ? [{ name, line: index + 1 }] : [];
  });
}

type InvalidReason =
  'unknown-name' | 'wrong-race' | 'dependency' | 'producer' | 'geyser-limit' | 'supply' | 'vespene' | 'time-limit';

/** Why a list is invalid. `message` is a sentence about the item, without its line. */
export type ListFault = ListItem & { reason: InvalidReason; message: string };

export function appendItem(text: string, name: string): string {
  return `${text.trim() === '' ? '' : `${text.trimEnd()}\n`}${name}\n`;
}

export function removeLine(text: string, line: number): string {
  return text
    .split(LINE_BREAK)
    .toSpliced(line - 1, 1)
    .join('\n');
}

export function swapLines(text: string, one: number, other: number): string {
  const lines = text.split(LINE_BREAK);
  return lines
    .with(one - 1, lines[other - 1])
    .with(other - 1, lines[one - 1])
    .join('\n');
}
