// Parses the arguments by the C++ table of commands, and refuses them in the native program's words.
import { parseArgs } from "node:util";
import { withSlashes } from "./paths.js";
import type { Command, Option, Program } from "./usage.js";

export interface Invocation {
  readonly command: string;
  readonly mazes: string[];

  /** A flag has one empty value. */
  readonly values: Record<string, string[]>;
}

export type Parsed = Invocation | { readonly help: Command | Program } | { readonly fault: string };

const isPath = (option: Option) => option.value_name === "FILE";

const unexpected = (words: string[]) =>
  `The following ${words.length > 1 ? "arguments were" : "argument was"} not expected: ${words.toReversed().join(" ")}`;

function tokensOf(command: Command, args: string[]) {
  const entries = command.options.map(({ name, value_name }) => {
    const type = value_name ? "string" : "boolean";
    return [name, name === "output" ? { type, short: "o" } : { type }] as const;
  });
  const options = { ...Object.fromEntries(entries), help: { type: "boolean", short: "h" } } as const;
  return parseArgs({ args, options, strict: false, tokens: true }).tokens;
}

/** Returns what an option adds to its values, or else throws the reason. */
function valuesOf({ name, value_name }: Option, value: string | undefined): string[] {
  if (value_name) {
    if (value === undefined) throw new SyntaxError(`--${name}: 1 required ${value_name} missing`);
    return [value];
  }
  if (/^(true|on|yes|1)$/i.test(value ?? "true")) return [""];
  if (/^(false|off|no|0)$/i.test(value ?? "")) return [];
  throw new SyntaxError(`Could not convert: --${name} = ${value}`);
}

function parseCommand(command: Command, args: string[]): Parsed {
  const tokens = tokensOf(command, args);
  if (tokens.some((token) => token.kind === "option" && token.name === "help")) return { help: command };
  const mazes: string[] = [];
  const extras = new Map<number, string>();
  const given = new Map<Option, string[]>();
  let paths = mazes;
  for (const token of tokens) {
    const option = command.options.find(({ name }) => token.kind === "option" && name === token.name);
    if (token.kind !== "positional") paths = mazes;
    if (token.kind === "option" && option) {
      const values = [...(given.get(option) ?? []), ...valuesOf(option, token.value)];
      if (values.length > 0) given.set(option, values);
      // The names after such an option's first are its files too.
      if (option.type === "file" && option.repeats) paths = values;
    } else if (token.kind === "positional" && (command.mazeHelp || paths !== mazes)) {
      paths.push(token.value);
    } else if (token.kind !== "option-terminator") {
      extras.set(token.index, args[token.index] ?? "");
    }
  }
  if (extras.size > 0) throw new SyntaxError(unexpected([...extras.values()]));

  const values = [...given].map(([option, all]) => {
    if (option.value_name && !option.repeats && all.length > 1) {
      throw new SyntaxError(`--${option.name}: At Most 1 required but received ${all.length}`);
    }
    return [option.name, isPath(option) ? all.map((name) => withSlashes(name)) : all] as const;
  });
  return {
    command: command.name,
    mazes: mazes.map((name) => withSlashes(name)),
    values: Object.fromEntries(values),
  };
}

/** There must be at least one word. */
export function parse(program: Program, words: string[]): Parsed {
  const command = program.commands.find(({ name }) => name === words[0]);
  try {
    if (command) return parseCommand(command, words.slice(1));
    if (!words.includes("-h") && !words.includes("--help")) throw new SyntaxError(unexpected(words));
    return { help: program.commands.find(({ name }) => words.includes(name)) ?? program };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return { fault: `${error.message}. See 'ghostwalk ${command ? `${command.name} ` : ""}--help'.` };
  }
}
