// The C++ knows only paths with forward slashes, which Windows takes too.
import path, { type PlatformPath } from "node:path";

export const withSlashes = (name: string, platform: PlatformPath = path): string =>
  name.replaceAll(platform.sep, "/");

/** Returns a path as seen from the folder of the file `name`. */
export function pathBeside(name: string, other: string, platform: PlatformPath = path): string {
  // Joining would drop "..", which may lead elsewhere after a link.
  const folder = name.slice(0, name.lastIndexOf("/") + 1) || `${platform.parse(name).root}./`;
  return withSlashes(platform.isAbsolute(other) ? other : folder + other, platform);
}
