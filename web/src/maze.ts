import { cellsByCharacter, type Cell } from "./cells.js";
import { runCommand, type CallOptions, type Command, type WithOutputs } from "./commands.js";
import type { Engine } from "./engine.js";
import { GhostwalkError, refuse } from "./error.js";
import { Game } from "./game.js";
import type * as generated from "./generated.js";
import { optionTypes, type LevelFile, type Outputs } from "./generated.js";
import { textIn } from "./instance.js";
import { Mover } from "./mover.js";
import { fieldsOf, overlay } from "./options.js";
import type * as reports from "./reports.js";
import type { Fields, Request } from "./request.js";
import { longestSide } from "./sources.js";
import { targetsIn, type Target } from "./targets.js";
import { TileGame } from "./tile-game.js";

export interface PlayOptions extends generated.GameOptions {
  /** The ghosts at these places in the cast aim by your functions, as in `{ 0: ambush }`. */
  readonly targets?: Readonly<Record<number, Target | undefined>>;
}

export interface RunOptions extends generated.RunOptions {
  /** Adds a table with a row for each frame to the report. */
  readonly trace?: boolean;
}

type Output<Of extends Command> = keyof Outputs[Of] & string;

/** A maze never changes once it has been read. Its analyses return the command line's JSON, in camel case. */
export class Maze {
  /** The size is in tiles. */
  readonly width: number;
  readonly height: number;

  /** The text uses the standard characters, with a line end after each row. */
  readonly text: string;

  readonly #engine: Engine;
  readonly #source: Fields;
  #facts: reports.MazeFacts | undefined;

  /** @internal */
  constructor(engine: Engine, source: Fields) {
    this.#engine = engine;
    this.#source = source;
    this.text = engine.request({ ...source, spelling: "javascript" }, (request) => {
      request.read();
      return textIn(request.output("drawing"));
    });
    this.width = this.text.indexOf("\n");
    this.height = this.text.length / (this.width + 1);
    if (Math.max(this.width, this.height) > longestSide) {
      throw new GhostwalkError(
        "too-large",
        `${source.maze}: the maze is ${this.width}x${this.height} tiles, and the limit here is ` +
          `${longestSide}x${longestSide}. Crop it, or use the ghostwalk program.`,
      );
    }
  }

  /** Returns what `info()` does. */
  get facts(): reports.MazeFacts {
    return (this.#facts ??= this.info());
  }

  /** Returns a fresh copy of the whole level file. Its tables, but for `maze`, will serve as `settings`. */
  get levelFile(): LevelFile {
    return this.#engine.read(this.#source).level;
  }

  /** Returns a cell as it was drawn. Every tile off the maze is wall. */
  cellAt(x: number, y: number): Cell {
    if (!Number.isInteger(x) || !Number.isInteger(y)) refuse("cellAt", "give x and y in whole tiles.");
    const isInRow = x >= 0 && x < this.width;
    return (isInRow && cellsByCharacter.get(this.text[y * (this.width + 1) + x])) || "wall";
  }

  /** Starts a game in real time. */
  play(options: PlayOptions = {}): Game<Maze> {
    return new Game(this, this.#start(options, false));
  }

  /** Starts a game in which ghosts move a tile a turn. */
  playTiles(options: PlayOptions = {}): TileGame<Maze> {
    return new TileGame(this, this.#start(options, true));
  }

  /** Returns where frightened ghosts spend their time, solved exactly; or one `ghost`, or what guards `watch`. */
  heat<Name extends Output<"heat"> = never>(
    options: generated.HeatOptions & CallOptions<Name> & { watch: true },
  ): WithOutputs<reports.WatchMap, "heat", Name>;
  heat<Name extends Output<"heat"> = never>(
    options: generated.HeatOptions & CallOptions<Name> & { ghost: string },
  ): WithOutputs<reports.HunterMap, "heat", Name>;
  heat<Name extends Output<"heat"> = never>(
    options?: generated.HeatOptions & CallOptions<Name>,
  ): WithOutputs<reports.HeatMap, "heat", Name>;
  heat(options: CallOptions<string> = {}): unknown {
    return this.#run("heat", options, (request) => ({
      shares: new Float64Array(request.output("map:shares")),
    }));
  }

  /** Returns the level's faults, and the tiles that its ghosts never reach. Without `ghost` it takes seconds. */
  check<Name extends Output<"check"> = never>(
    options: generated.CheckOptions & CallOptions<Name> = {},
  ): WithOutputs<reports.CheckReport, "check", Name> {
    return this.#run("check", options);
  }

  /** Plays one life, from recorded input or with an automatic player. `recipe` plays its own script. */
  run<Name extends Output<"run"> = never>(
    options: RunOptions & CallOptions<Name> = {},
  ): WithOutputs<reports.RunReport, "run", Name> {
    const trace = (request: Request) =>
      options.trace ? { trace: textIn(request.output(".csv")) } : undefined;
    return this.#run("run", options, trace, ["trace"]);
  }

  /** Finds a route through the level, or proves that there is none. The `csv` output is the route. */
  solve<Name extends Output<"solve"> = never>(
    options: generated.SolveOptions & CallOptions<Name> = {},
  ): WithOutputs<reports.SolveReport, "solve", Name> {
    return this.#run("solve", options);
  }

  /** Estimates how hard the level is, with automatic players of three skills. */
  rate<Name extends Output<"rate"> = never>(
    options: generated.RateOptions & CallOptions<Name> = {},
  ): WithOutputs<reports.RateReport, "rate", Name> {
    return this.#run("rate", options);
  }

  /** Finds the fewest new passages that remove what `check` finds. The `toml` output is the mended level. */
  fix<Name extends Output<"fix"> = never>(
    options: generated.FixOptions & CallOptions<Name> = {},
  ): WithOutputs<reports.FixReport, "fix", Name> {
    return this.#run("fix", options);
  }

  /** Returns how the maze was understood. */
  info<Name extends Output<"info"> = never>(
    options: generated.InfoOptions & CallOptions<Name> = {},
  ): WithOutputs<reports.MazeFacts, "info", Name> {
    return this.#run("info", options);
  }

  /** Writes the level as text, a level file, a C header or a C64 project, or its Markov chain. */
  export(options: generated.ExportOptions & CallOptions<never>): reports.Exported {
    return this.#run("export", options, (request, { files }) => ({
      text: textIn(request.output("text")),
      files: Object.fromEntries((files as string[]).map((name) => [name, textIn(request.output(name))])),
    }));
  }

  #start(options: PlayOptions, byTiles: boolean): Mover {
    const fields = overlay(this.#source, fieldsOf(options, optionTypes.game, ["targets"]));
    return Mover.start(
      this.#engine.games,
      { ...fields, spelling: "javascript" },
      byTiles,
      targetsIn(options.targets),
    );
  }

  #run<Report>(
    command: Command,
    options: CallOptions<string>,
    more?: Parameters<typeof runCommand>[4],
    others?: readonly string[],
  ): Report {
    return runCommand(this.#engine, command, this.#source, options, more, others);
  }
}
