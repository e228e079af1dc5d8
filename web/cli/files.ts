// The calls that src/read/disk.hpp and frontends/cli/system.hpp declare for files.
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gunzipSync } from "node:zlib";
import { withSlashes } from "./paths.js";

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

const isAbsent = (error: unknown) => ["ENOENT", "ENOTDIR"].includes(codeOf(error) ?? "");

function statusOf(name: string, stat = fs.statSync): fs.Stats | undefined {
  try {
    return stat(name);
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw error;
  }
}

export function entryAt(name: string): string {
  const status = statusOf(name);
  if (!status) return statusOf(name, fs.lstatSync) ? "broken link" : "nothing";
  if (status.isDirectory()) return "folder";
  return status.isFile() ? "file" : "other";
}

function readSome(descriptor: number, piece: Buffer): number {
  for (;;) {
    try {
      return fs.readSync(descriptor, piece);
    } catch (error) {
      // Windows ends a pipe with an error, and a parent may have left one that does not block.
      if (codeOf(error) === "EOF") return 0;
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/** Stops soon after `limit` bytes, as a device may never end. Returns nothing for damaged gzip. */
export function read(name: string, limit: number): Buffer | undefined {
  const descriptor = name === "-" ? 0 : fs.openSync(name, "r");
  const piece = Buffer.alloc(2 ** 16);
  const pieces: Buffer[] = [];
  for (let total = 0, count = 1; count > 0 && total <= limit; total += count) {
    count = readSome(descriptor, piece);
    pieces.push(Buffer.from(piece.subarray(0, count)));
  }
  if (name !== "-") fs.closeSync(descriptor);
  const bytes = Buffer.concat(pieces);
  if (bytes.length > limit || bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: limit + 1 });
  } catch (error) {
    return codeOf(error) === "ERR_BUFFER_TOO_LARGE" ? Buffer.alloc(limit + 1) : undefined;
  }
}

export function realPath(name: string): string {
  try {
    return withSlashes(fs.realpathSync.native(name));
  } catch (error) {
    if (!isAbsent(error) || path.dirname(name) === name) throw error;
    return withSlashes(path.join(realPath(path.dirname(name)), path.basename(name)));
  }
}

export function isSameFile(output: string, input: string): boolean {
  const written = fs.statSync(output, { bigint: true });
  const read = input === "-" ? fs.fstatSync(0, { bigint: true }) : fs.statSync(input, { bigint: true });
  // Some of Windows' file systems number no files.
  if (written.ino === 0n) return realPath(output) === realPath(input);
  return written.dev === read.dev && written.ino === read.ino;
}

export function replaceFile(target: string, content: Buffer): void {
  const draft = path.join(path.dirname(target), `.ghostwalk-${randomBytes(4).toString("hex")}.part`);
  const mode = statusOf(target)?.mode;
  try {
    fs.writeFileSync(draft, content, { flag: "wx", mode });
    if (mode !== undefined) fs.chmodSync(draft, mode);
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
