// A share link's fragment is "#maze=", the format, a dot, and the stored project as base64url of zlib.
import { Unreadable } from "./json-reader.js";
import { longestSide, longestTables, type Names, type Project } from "./project.js";
import { format, laterFormat, readStored, tooLarge, writeStored } from "./stored.js";

/** The limit allows for the tiles and the tables, and ample room for the rest. */
const mostBytes = longestSide ** 2 + longestTables + 16_384;

/** Inflating multiplies by about 1000 at most, so a piece of this size cannot overshoot by much. */
const pieceBytes = 1024;

const damaged = () => new Unreadable("is damaged or cut short. Ask for it again, and copy all of it.");

export async function fragmentOf(project: Project): Promise<string> {
  const zlib = new Blob([writeStored({ project })]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(zlib).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#maze=${format}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

async function inflate(base64url: string): Promise<string> {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
  let [read, written] = [0, 0];
  const pieces = new ReadableStream<BufferSource>({
    pull: (out) => (read < bytes.length ? out.enqueue(bytes.slice(read, (read += pieceBytes))) : out.close()),
  });
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, out) {
      if ((written += piece.length) > mostBytes) out.error(tooLarge());
      else out.enqueue(piece);
    },
  });
  try {
    return await new Response(
      pieces.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
    ).text();
  } catch {
    throw written > mostBytes ? tooLarge() : damaged();
  }
}

/** Rejects with `Unreadable`. */
export async function projectIn(fragment: string, names: Names): Promise<Project> {
  if (fragment.length > 2 * mostBytes) throw tooLarge();
  const [, found, rest] = /^#maze=(\d{1,9})\.(.*)$/.exec(fragment) ?? [];
  if (found === undefined || rest === undefined) throw damaged();
  if (Number(found) > format) throw laterFormat(found);
  if (!/^[\w-]+$/.test(rest) || rest.length % 4 === 1) throw damaged();
  return readStored(await inflate(rest), names).project;
}
