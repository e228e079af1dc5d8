// The tests and the benchmark use these files and programs.
import { execFileSync, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

/** Resolves a path from the top of the repository. */
export const inRepository = (path: string): string =>
  fileURLToPath(new URL(`../../../${path}`, import.meta.url));

export const pageUrl = pathToFileURL(inRepository("build/web/index.html")).href;

const onPath = (...names: string[]) =>
  execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], {
    encoding: "utf8",
  }).trim();

export const chromiumPath = (): string => process.env.CHROMIUM ?? onPath("chromium");
export const firefoxPath = (): string => process.env.FIREFOX ?? onPath("firefox-esr", "firefox");

export const program = resolve(process.env.GHOSTWALK ?? inRepository("build/ghostwalk"));

/** Runs the command line, which is what the WebAssembly has to agree with. */
export function commandLine(words: string[], options: { input?: string | Uint8Array; cwd?: string } = {}) {
  const { stdout, stderr, error } = spawnSync(program, words, {
    ...options,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });
  if (error)
    throw new Error(`Run \`make\` first, or name the ghostwalk program in GHOSTWALK.`, { cause: error });
  return { output: stdout, message: stderr.replace(/^ghostwalk: /, "").trim() };
}

/** Returns a command's JSON. The maze "-" is read from `input`. */
export function reportOf<Report>(words: string, input?: string): Report {
  const { output, message } = commandLine([...words.split(" "), "--json"], { input });
  if (!output) throw new Error(message);
  return JSON.parse(output) as Report;
}
