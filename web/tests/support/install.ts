import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inRepository } from "./programs.js";

/** Installs the tarball that `npm pack` made in a new folder, and returns that. */
export function installPackage(): string {
  const cwd = mkdtempSync(join(tmpdir(), "ghostwalk-"));
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ type: "module" }));
  const name = readdirSync(inRepository("build/web")).find((each) => each.endsWith(".tgz"));
  const tarball = inRepository(`build/web/${name}`);
  execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball], { cwd });
  return cwd;
}
