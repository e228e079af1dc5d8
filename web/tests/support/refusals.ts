import { GhostwalkError } from "../../../build/web/dist/index.js";

export function refusalOf(call: () => unknown): GhostwalkError {
  try {
    call();
  } catch (error) {
    if (error instanceof GhostwalkError) return error;
    throw error;
  }
  throw new Error("It was not refused.");
}

/** Passes a value that the types forbid, as plain JavaScript can. */
export const wrong = (value: unknown) => value as never;
