// A source is a level as its game keeps it: a file or a pasted text, with its side files and how to read it.
import { textIn, type Engine, type Fields } from "../../src/engine.js";
import { GhostwalkError, type Remedy } from "../../src/error.js";

export interface Dropped {
  /** The name includes its extension. */
  readonly name: string;
  readonly content: string | Uint8Array;
}

/** The options have the command line's names. */
export type Options = Readonly<Record<string, string>>;

export interface Source {
  readonly main: Dropped;
  readonly others: readonly Dropped[];
  readonly options: Options;
}

/** Of files that come together, the level is one that may name the others. Later endings are less likely. */
const endings = [
  /\.toml$/i,
  /\.(tmx|tmj|ldtk|tscn|unity|prefab)$/i,
  /(?<!\.(tsx|tsj|tx|tj|tres|ldtkl|png|meta))$/i,
  /$/,
];

export function sourceOf(files: readonly [Dropped, ...Dropped[]]): Source {
  const rank = ({ name }: Dropped) => endings.findIndex((ending) => ending.test(name.replace(/\.gz$/i, "")));
  const [main, ...others] = files.toSorted((a, b) => rank(a) - rank(b));
  return { main: main as Dropped, others, options: {} };
}

/** Returns the options with these set too. A list of walls and a list of floors replace each other. */
export function withOptions(options: Options, more: readonly Remedy[]): Options {
  const isList = (name: string) => name === "walls" || name === "floor";
  const kept = Object.entries(options).filter(
    ([name]) => !isList(name) || !more.some(({ option }) => isList(option)),
  );
  const all = Object.fromEntries([...kept, ...more.map(({ option, value }) => [option, value])]) as Options;
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== ""));
}

const baseName = (path: string) => path.replace(/^.*[/\\]/, "");

function pathsWanted(engine: Engine, fields: Fields): string[] {
  return engine.request(fields, (request) => {
    try {
      request.read();
    } catch (error) {
      if (!(error instanceof GhostwalkError) || error.code === "out-of-memory") throw error;
    }
    return textIn(request.output("missing-files")).split("\0").slice(0, -1);
  });
}

/**
 * Returns a source's fields, and the names of the side files that it wants and lacks. A browser does not say
 * which folder a file came from, so each path gets the file that has its last part for a name.
 */
export function fieldsOf(
  engine: Engine,
  { main, others, options }: Source,
): { fields: Fields; missing: string[] } {
  const fields: Record<string, Dropped["content"]> = {
    ...options,
    maze: main.name,
    "maze-text": main.content,
  };
  for (;;) {
    const wanted = pathsWanted(engine, fields);
    const found = wanted.flatMap((path) => {
      const file = others.find(({ name }) => name.toLowerCase() === baseName(path).toLowerCase());
      return file && !(`file:${path}` in fields) ? [[`file:${path}`, file.content] as const] : [];
    });
    if (found.length === 0) return { fields, missing: wanted.map(baseName) };
    Object.assign(fields, Object.fromEntries(found));
  }
}

/** Returns an error's cause, without the options that end its message. */
export function causeOf({ message, remedies, readings }: GhostwalkError): string {
  const ending = remedies.length > 0 ? " Try " : readings.length > 0 && " The likeliest readings: ";
  return ending ? message.slice(0, message.lastIndexOf(ending)) : message;
}
