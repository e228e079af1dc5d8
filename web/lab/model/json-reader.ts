// Stored work may be damaged, or come from a stranger, so each member is checked as it is read.

/** Its message completes a sentence that starts with what was read: "The link ...". */
export class Unreadable extends Error {}

/** Reads one object's members, and names the first that is wrong. */
export class JsonReader {
  readonly #object: Record<string, unknown>;

  constructor(value: unknown) {
    this.#object = Object(value) as Record<string, unknown>;
  }

  satisfying<T>(key: string, isValid: (value: T) => boolean): T {
    const value = this.#object[key] as T;
    if (!isValid(value)) throw new Unreadable(`is damaged: its "${key}" makes no sense.`);
    return value;
  }

  flag = (key: string) => this.satisfying<boolean>(key, (value) => typeof value === "boolean");

  whole = (key: string, least: number, most: number) =>
    this.satisfying<number>(key, (value) => Number.isInteger(value) && value >= least && value <= most);

  text = (key: string, isValid: (text: string) => boolean) =>
    this.satisfying<string>(key, (value) => typeof value === "string" && isValid(value));

  oneOf = <T>(key: string, choices: readonly T[]) =>
    this.satisfying<T>(key, (value) => choices.includes(value));

  inner = (key: string) => new JsonReader(this.satisfying<unknown>(key, (value) => value instanceof Object));

  /** Work that was stored before a member existed gets its default. */
  optional = <T>(key: string, fallback: T, read: (key: string) => T) =>
    this.#object[key] === undefined ? fallback : read(key);

  isNull = (key: string) => this.#object[key] === null;
}
