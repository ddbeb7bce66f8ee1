import { fstatSync, readSync } from 'node:fs';
import SevenZip from '7z-wasm';

type StreamCall = (stream: unknown, heap: Int8Array, offset: number, length: number, position: number) => number;
type EmscriptenFile = { usedBytes: number; stream_ops: { read?: StreamCall; write?: StreamCall } };
/** The part of Emscripten's file system that 7z-wasm's typings leave out. */
type EmscriptenFs = { create(path: string): EmscriptenFile; getStream(descriptor: number): EmscriptenFile };

type SevenZipRun = {
  /** A command and its switches. */
  args: string[];
  /** Paths in the archive to act on; absent for all. */
  paths?: string[];
  /** Gets standard output in pieces, each valid only during the call. */
  onOutput(bytes: Uint8Array): void;
};
/** Returns 7-Zip's complaint, or undefined when all went well. */
export type SevenZipRunner = (run: SevenZipRun) => string | undefined;

/** 7-Zip in WebAssembly, which sees the open file `descriptor` and no other part of the disk. */
export async function sevenZipOn(descriptor: number, onRead: (bytes: number) => void): Promise<SevenZipRunner> {
  let complaint = '';
  const program = await SevenZip({ printErr: (line) => (complaint += `${line}\n`) });
  const fs = program.FS as unknown as EmscriptenFs;
  const view = (heap: Int8Array, offset: number, length: number): Uint8Array =>
    new Uint8Array(heap.buffer, offset, length);

  const input = fs.create('/archive');
  input.usedBytes = fstatSync(descriptor).size;
  input.stream_ops = {
    ...input.stream_ops,
    read(_stream, heap, offset, length, position) {
      const count = readSync(descriptor, view(heap, offset, length), 0, length, position);
      onRead(count);
      return count;
    },
  };

  return ({ args, paths, onOutput }) => {
    complaint = '';
    fs.getStream(1).stream_ops = {
      write(_stream, heap, offset, length) {
        onOutput(view(heap, offset, length));
        return length;
      },
    };
    if (paths) program.FS.writeFile('/paths', paths.map((path) => `"${path}"`).join('\n'));
    // Emscripten sets the process's exit code when the program fails.
    const { exitCode } = process;
    try {
      // -p keeps it from asking for a password, and -spd from reading paths as wildcards.
      const status: unknown = program.callMain([...args, '-p-', '-spd', ...(paths ? ['-i@/paths'] : []), '/archive']);
      return status === 0 ? undefined : complaint;
    } catch (error) {
      // A C++ exception arrives as its address.
      if (typeof error === 'number' || error instanceof WebAssembly.RuntimeError) return complaint;
      throw error;
    } finally {
      process.exitCode = exitCode;
    }
  };
}
