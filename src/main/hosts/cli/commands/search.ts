import type { Command } from 'commander';
import type { Context } from '../../../services/core/context';

export function register(_program: Command, _context: Context): void {}
