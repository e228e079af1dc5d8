// Runs a command with a caller's options, and shapes its result.
import type { Engine } from "./engine.js";
import { refuse, type GhostwalkError } from "./error.js";
import { optionTypes, outputNames, type Outputs } from "./generated.js";
import { textIn } from "./instance.js";
import { dashed, fieldsOf, overlay } from "./options.js";
import { inCamelCase } from "./reports.js";
import type { Fields, OnProgress, Request } from "./request.js";

export type Command = keyof Outputs;

/** Every command takes these, besides its own options. */
export interface CallOptions<Name> {
  /** The call blocks, so this is the one way to watch it or to cancel it. */
  readonly onProgress?: OnProgress;

  /** These are added to the report, under `outputs`. A map has a number for each tile, row by row, or NaN. */
  readonly outputs?: readonly Name[];
}

export type WithOutputs<Report, Of extends Command, Name extends keyof Outputs[Of]> = Report &
  ([Name] extends [never] ? unknown : { readonly outputs: Pick<Outputs[Of], Name> });

type Report = Record<string, unknown>;

function mapOf(request: Request, name: string): Float64Array {
  try {
    return new Float64Array(request.output(`map:${name}`));
  } catch (error) {
    if ((error as GhostwalkError).code !== "bad-argument") throw error;
    return refuse("outputs", `these options do not make the map ${name}.`);
  }
}

/** `source` is the output's name in the C++. One that ends in ":LIST" has a map for each item of that list. */
function outputOf(request: Request, source: string, report: Report): unknown {
  const [kind, map, list] = source.split(":");
  if (kind !== "map") return textIn(request.output(source));
  if (!list) return mapOf(request, map as string);
  return ((report[list] ?? []) as unknown[]).map(
    (_, i) => new Float64Array(request.output(`map:${map}:${i}`)),
  );
}

/** The page's mazes carry options of a game, which not every command takes. */
function takenBy(command: Command, source: Fields): Fields {
  const others = Object.keys(optionTypes.game).filter((name) => !Object.hasOwn(optionTypes[command], name));
  return { ...source, ...Object.fromEntries(others.map((name) => [dashed(name), undefined])) };
}

/** @internal `more` returns any further members of the report. The caller itself reads the `others`. */
export function runCommand<Result>(
  engine: Engine,
  command: Command,
  source: Fields,
  options: CallOptions<string>,
  more?: (request: Request, report: Report) => object | undefined,
  others: readonly string[] = [],
): Result {
  const fields = fieldsOf(options, optionTypes[command], [...others, "onProgress", "outputs"]);
  const { onProgress, outputs = [] } = options;
  if (onProgress !== undefined && typeof onProgress !== "function") refuse("onProgress", "give a function.");
  const sources = new Map(Object.entries(outputNames[command]));
  if (!Array.isArray(outputs) || !Array.from(outputs).every((name) => sources.has(name))) {
    refuse("outputs", `give an array with any of ${[...sources.keys()].join(", ")}.`);
  }
  const all = command === "rng" ? fields : overlay(takenBy(command, source), fields);
  return engine.request(all, (request) => {
    request.run(command, onProgress);
    const report = inCamelCase(request.json()) as Report;
    const made = outputs.map((name: string) => [
      name,
      outputOf(request, sources.get(name) as string, report),
    ]);
    return {
      ...report,
      ...more?.(request, report),
      ...(options.outputs && { outputs: Object.fromEntries(made) }),
    } as Result;
  });
}
