// What frontends/cli/node/system.cpp may ask of Node.
import fs from "node:fs";
import path from "node:path";
import { getSystemErrorMap } from "node:util";
import { parse } from "./arguments.js";
import { codeOf, entryAt, isSameFile, read, realPath, replaceFile } from "./files.js";
import { pathBeside, withSlashes } from "./paths.js";
import { helpFor, type Program } from "./usage.js";

/** An answer that is neither bytes nor text goes back as JSON. `second` lasts only for the call. */
export type SystemCall = (first: string, second: Buffer) => unknown;

/** It is thrown through the C++, to end the program. */
export class Exit extends Error {
  constructor(readonly status: number) {
    super();
  }
}

/** It fails a call, for the C++ to report. */
export class Refusal extends Error {}

/** Returns a system error's reason as C words it, and throws any other error on. */
export function reasonFor(error: unknown): string {
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  if (!reason) throw error;
  return codeOf(error) === "EISDIR" ? "Is a directory" : reason.charAt(0).toUpperCase() + reason.slice(1);
}

const { stdout, stderr, env } = process;

const takesEscapes = (stream: NodeJS.WriteStream) => Boolean(stream.isTTY) && env.TERM !== "dumb";

/** `colours` counts as render::Colours does. */
function terminal() {
  const isDirect = ["truecolor", "24bit"].includes(env.COLORTERM ?? "");
  const colours = takesEscapes(stdout) && !env.NO_COLOR ? 1 + Number(isDirect) : 0;
  return { colours, columns: stdout.columns || undefined };
}

function printAndExit(stream: NodeJS.WriteStream, text: string, status: number): never {
  stream.write(text);
  throw new Exit(status);
}

function invocationFor(program: Program, words: string[]) {
  if (words.length === 0) printAndExit(stderr, `${helpFor(program)}Try 'ghostwalk heat'.\n`, 2);
  if (words[0] === "--version") printAndExit(stdout, `ghostwalk ${program.version}\n`, 0);
  const parsed = parse(program, words);
  if ("help" in parsed) printAndExit(stdout, helpFor(parsed.help), 0);
  if ("fault" in parsed) throw new Refusal(parsed.fault);
  return parsed;
}

export function systemCalls(words: string[]): Record<string, SystemCall> {
  let nextProgress = performance.now() + 300;
  return {
    parse: (program) => invocationFor(JSON.parse(program) as Program, words),
    exit(status) {
      throw new Exit(Number(status));
    },
    print: (_, text) => stdout.write(Buffer.from(text)),
    printToStderr: (_, text) => stderr.write(Buffer.from(text)),
    terminal,
    showsProgress: () => takesEscapes(stderr),
    isProgressDue() {
      if (performance.now() < nextProgress) return false;
      nextProgress = performance.now() + 100;
      return true;
    },

    entryAt,
    read(name, limit) {
      const content = read(name, Number(limit.toString()));
      if (!content) throw new Refusal();
      return content;
    },
    pathBeside: (name, other) => pathBeside(name, other.toString()),
    normalPath: (name) => withSlashes(path.normalize(name)),
    realPath,
    relativePath: (name, folder) => withSlashes(path.relative(realPath(folder.toString()), realPath(name))),
    isSameFile: (output, input) => isSameFile(output, input.toString()),
    isWritable(name) {
      fs.accessSync(name, fs.constants.W_OK);
      return true;
    },
    isEmptyFolder: (name) => fs.readdirSync(name).length === 0,
    makeFolder: (name) => fs.mkdirSync(name),
    makeFolders: (name) => fs.mkdirSync(name, { recursive: true }),
    replaceFile,
  };
}
