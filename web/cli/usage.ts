// The commands as frontends/cli/node/system.cpp describes them, and their help in the native layout.

export interface Option {
  readonly name: string;
  readonly help: string;
  readonly type: string;
  readonly repeats: boolean;

  /** It is empty for a flag. */
  readonly value_name: string;

  /** Its heading in the help, if that is not "Options". */
  readonly group: string;
}

export interface Command {
  readonly name: string;
  readonly summary: string;
  readonly options: readonly Option[];

  /** It is empty if the command takes no maze. */
  readonly mazeHelp: string;
}

export interface Program {
  readonly summary: string;
  readonly version: string;
  readonly commands: readonly Command[];
}

const margin = " ".repeat(30);

function row(term: string, help: string): string {
  const start = `  ${term}`;
  const gap = start.length < margin.length ? margin.slice(start.length) : `\n${margin}`;
  return `${start}${gap}${help.replaceAll("\n", `\n${margin}`)}\n`;
}

function optionRow({ name, value_name, repeats, help }: Option): string {
  const flag = `${name === "output" ? "-o," : ""}--${name}`;
  return row([flag, value_name, repeats && "..."].filter(Boolean).join(" "), help);
}

const helpRow = row("-h,--help", "Print this help message and exit");

function commandHelp({ name, summary, mazeHelp, options }: Command): string {
  const groups = new Map([["Options", helpRow]]);
  for (const option of options) {
    const heading = option.group || "Options";
    groups.set(heading, (groups.get(heading) ?? "") + optionRow(option));
  }
  const mazes = mazeHelp && ` [MAZE...]\n\nPositionals:\n${row("MAZE ...", mazeHelp).trimEnd()}`;
  const sections = [...groups].map(([heading, rows]) => `\n${heading}:\n${rows}`);
  return `${summary}\nUsage: ghostwalk ${name} [OPTIONS]${mazes}\n${sections.join("\n")}\n`;
}

export function helpFor(subject: Command | Program): string {
  if ("options" in subject) return commandHelp(subject);
  const options = helpRow + row("--version", "Display program version information and exit");
  const commands = subject.commands.map(({ name, summary }) => row(name, summary)).join("");
  return `${subject.summary}\nUsage: ghostwalk [OPTIONS] [SUBCOMMAND]\n\nOptions:\n${options}\nSubcommands:\n${commands}\n`;
}
