import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { GhostwalkError, load } from "../../../build/web/dist/index.js";
import { commandLine, inRepository } from "../support/programs.js";
import { refusalOf, wrong } from "../support/refusals.js";

const ghostwalk = await load();
const classic = ghostwalk.level("classic");

/** Each front end spells options in its own way, so messages are compared as far as the first. */
const causeIn = (message: string) => message.split(/\n| Try | The likeliest|--|\w+: "/)[0]?.trim();

test("a text is read or refused just as on the command line", () => {
  const maze = "#####\n#P.o#\n#.#.#\n#..G#\n#####\n";
  const texts = [
    maze,
    `\uFEFF${maze.replaceAll("\n", "\r\n")}`,
    maze.replaceAll("\n", "\r"),
    maze.replaceAll("#", "█"),
    maze.replace(/(?<=.)(?=.)/g, ";"),
    `My first level\n${maze}`,
    maze.replace("#.#.#\n", "\n"),
    maze.replace("G", "g"),
    "1,1,1\n1,0,1\n1,1,1\n",
    "type octile\nheight 1\nwidth 3\nmap\n..\n",
    "###\n",
    "",
  ];
  for (const input of [...texts.map((text) => Buffer.from(text)), Buffer.from(`\uFEFF${maze}`, "utf16le")]) {
    const { output, message } = commandLine(["export", "-", "--to", "text"], { input });
    const read = () => ghostwalk.readMaze(input, { name: "standard input" });
    expect(output ? read().text : causeIn(refusalOf(read).message)).toBe(output || causeIn(message));
  }
});

test("a refusal has a code, a place and readings, and its way out works", () => {
  const text = "My first level\n100\n110\n000";
  expect(refusalOf(() => ghostwalk.readMaze(text))).toMatchObject({
    code: "ambiguous-walls",
    place: { line: 2, column: 1 },
    readings: [{ options: ["--walls", "1"], tiles: 6, drawing: ["#..", "##.", "..."] }, { tiles: 3 }],
  });
  expect(ghostwalk.readMaze(text, { walls: "1", dots: "all" }).text).toBe("#..\n##.\n...\n");
});

test("every format opens as on the command line, and zstd is refused by name", () => {
  const side = (path: string) => readFileSync(inRepository(`tests/data/levels/${path}`));
  const files = {
    "ring.ldtk": side("ring.ldtk"),
    "ring.ldtkl": side("ring.ldtkl"),
    "tilesets/12-a-sewer.tsx": side("as-kept/tilesets/12-a-sewer.tsx"),
  };
  let opened = 0;
  for (const cwd of ["tests/data/levels", "tests/data/levels/as-kept"].map(inRepository)) {
    for (const name of readdirSync(cwd).filter((each) => /\.\w+$/.test(each) && !each.startsWith("."))) {
      const read = () => ghostwalk.readMaze(gzipSync(readFileSync(`${cwd}/${name}`)), { name, files });
      const { output, message } = commandLine(["export", name, "--to", "text"], { cwd });
      if (name.includes("zstd")) expect(refusalOf(read).message).toContain("'zstd' cannot be read here");
      else
        expect(output ? read().text : causeIn(refusalOf(read).message), name).toBe(
          output || causeIn(message),
        );
      opened += output ? 1 : 0;
    }
  }
  expect(opened).toBeGreaterThan(50);
  expect(refusalOf(() => ghostwalk.readMaze(side("linked.toml"))).message).toContain(
    "ring.ldtk: there is no such",
  );
  for (const damaged of ["<map><layer", '{"layers":[1,"tilewidth"', "format = 1\n[maze]\ntext = 3"]) {
    expect(refusalOf(() => ghostwalk.readMaze(damaged)).code, damaged).not.toBe("out-of-memory");
  }
});

test("a maze says how it was read, and takes the options for it", () => {
  const content = readFileSync(inRepository("tests/data/levels/as-kept/06-several-levels-a.js"));
  const { reading } = ghostwalk.readMaze(content, { name: "floors.js" }).facts;
  expect(reading?.options).toEqual(["--map", "Porch", "--walls", "1"]);
  expect(reading?.notes[0]).toContain("first of 3 maps");
  expect(ghostwalk.readMaze(content, { map: 2, inside: { x: 1, y: 1 } }).cellAt(1, 1)).toBe("playerStart");
});

test("what is too large is refused, and the module goes on", () => {
  const room = (side: number) => `${".".repeat(side)}\n`.repeat(side);
  expect(refusalOf(() => ghostwalk.readMaze(room(1025))).message).toContain("the limit here is 1024x1024");
  expect(ghostwalk.readMaze(room(200)).check().findings).toMatchObject([{ id: "not-checked" }]);
  expect(refusalOf(() => ghostwalk.readMaze(room(1024)).heat({ rng: "index" })).message).toMatch(
    /needs .* GB of memory/,
  );
  expect(classic.heat().bias).toBeCloseTo(0.211, 3);
});

test("bad arguments are refused by name, and change nothing", () => {
  const [game, turns] = [classic.play(), classic.playTiles()];
  const calls: [() => unknown, string][] = [
    [() => ghostwalk.level(wrong("clasic")), "'clasic' is not one of classic, recipe"],
    [() => ghostwalk.level(wrong(undefined)), "name: give a word or a number, not undefined"],
    [() => ghostwalk.readMaze(wrong(5)), "a string, a Uint8Array or an array"],
    [() => ghostwalk.readMaze([[1, 1], [1]]), "rows[1]: it has 1 cells, and the first has 2"],
    [() => ghostwalk.readMaze([[1, NaN]]), "rows[0][1]: give a number"],
    [() => ghostwalk.readMaze(wrong([1, 1])), "rows[0]: give a row"],
    [
      () => classic.play({ settings: { stage: { ghost_speed: NaN } } }),
      "ghost_speed: a level file cannot hold NaN",
    ],
    [() => classic.play({ settings: wrong({ stage: { ghost_sped: 1 } }) }), "Did you mean 'ghost_speed'?"],
    [() => classic.play({ targets: wrong({ blinky: () => 0 }) }), "'blinky' is not a place in the cast"],
    [() => classic.play({ targets: { 4: ({ player }) => player } }), "there is no ghost 4"],
    [() => classic.rate({ outputs: wrong(["png"]) }), "outputs: give an array with any of text, csv"],
    [() => classic.check({ ghost: "eyes", outputs: ["hiding"] }), "do not make the map hiding"],
    [() => ghostwalk.readMaze("#.#", { walls: "#", floor: "." }), "walls and floor are opposites"],
    [() => ghostwalk.pacer().framesDue(wrong(undefined)), "now: give a time"],
    [() => classic.heat(wrong({ trun: "cw" })), "trun: this is not one of the options rng, turn"],
    [() => classic.heat(wrong("xor")), "options: give an object"],
    [() => classic.heat({ turn: wrong("clockwise") }), "turn: 'clockwise' is not one of cw, ccw"],
    [() => classic.heat({ rng: wrong([1, 2, 3, 4]) }), "rng: give an object with up, left, down, right"],
    [
      () => classic.heat({ rng: { up: 0.5, left: 1, down: 1, right: 1 } }),
      "rng: '0.5' is not a whole number",
    ],
    [() => classic.heat({ rng: { up: 0, left: 0, down: 0, right: 0 } }), "the odds are all 0"],
    [() => classic.heat({ steps: NaN }), "steps: 'NaN' is not a whole number"],
    [() => classic.heat({ from: { x: 0, y: 0, heading: "up" } }), "0,0 is not on the playfield"],
    [() => classic.check({ ghost: wrong("sue") }), "'sue' is not one of blinky"],
    [() => classic.play({ ghosts: [] }), "ghosts: give an array of one or more"],
    [() => classic.play({ whim: 257 }), "whim: '257' is not a whole number from 0 to 256"],
    [() => classic.play({ level: 0 }), "level: '0' is not a whole number from 1"],
    [() => classic.play({ seed: -1 }), "seed: '-1'"],
    [() => ghostwalk.level("recipe").play({ seed: 65536 }), "Give 1 to 65535"],
    [() => classic.run({ input: "frame,joy\n1,sideways\n" }), "input:2:"],
    [() => classic.cellAt(1.5, 1), "in whole tiles"],
    [() => game.step(wrong("north")), "stick: 'north' is not one of up, left"],
    [() => game.step(wrong({ x: 1, y: 1 })), "stick: an object is not one of"],
    [() => game.follow({ x: 99, y: 1 }), "off the map"],
    [() => game.follow({ x: 1e12, y: 1 }), "off the map"],
    [() => game.follow(wrong({ x: 1 })), "y: give a number of tiles"],
    [() => game.follow(wrong(undefined)), "player: give an object"],
    [() => game.forecast(4), "no such ghost"],
    [() => game.frighten(-1), "frames: -1 is not from 0"],
    [() => game.setCost(1, 1, 0), "a cost is 1 to 255"],
    [() => game.noise(-5, 0, 3), "off the map"],
    [() => game.inView(9), "no such"],
    [() => game.setOpen(-1, 0, true), "off the map"],
    [() => game.setOpen(1, 1, wrong(undefined)), "open: give true or false"],
    [() => turns.step({ x: 28, y: 0 }), "off the map"],
    [() => turns.step({ x: 1.5, y: 1 }), "x: 1.5 is not a whole number"],
    [
      () =>
        turns.step([
          { x: 1, y: 1 },
          { x: 1, y: 1 },
        ]),
      "no such",
    ],
    [() => turns.step({ x: 1, y: 1 }, 1e8), "frames: "],
    [() => game.step(["left", "left"]), "players: 2 is not from 0 to 1"],
  ];
  for (const [call, words] of calls) expect.soft(refusalOf(call).message).toContain(words);
  expect([game.save(), turns.save()]).toEqual([classic.play().save(), classic.playTiles().save()]);
});

test("whatever a game's methods are given, they work or refuse and change nothing", () => {
  const odd = [
    NaN,
    Infinity,
    -0,
    0.5,
    2 ** 31,
    -(2 ** 31),
    2 ** 32,
    1e300,
    1n,
    Symbol(),
    "left",
    "",
    null,
    true,
  ];
  const anyValue = fc.oneof(fc.integer({ min: -2, max: 40 }), fc.constantFrom<unknown>(...odd, undefined));
  const anyPlace = fc.record({ x: anyValue, y: anyValue, facing: anyValue, heading: anyValue });
  const anyArgument = fc.oneof(anyValue, anyValue, anyPlace, fc.array(fc.oneof(anyValue, anyPlace)));
  const museum = ghostwalk.level("museum");
  for (const game of [museum.play({ players: 2 }), museum.playTiles({ players: 2 })]) {
    const own: object = Object.getPrototypeOf(game);
    const methods = [own, Object.getPrototypeOf(own) as object]
      .flatMap((each) => Object.entries(Object.getOwnPropertyDescriptors(each)))
      .filter(
        ([name, { value }]) => value && !/^(constructor|close|change|summary|tiles|listed|read)/.test(name),
      );
    expect(methods.length).toBeGreaterThan(15);
    const anyCall = fc.tuple(fc.constantFrom(...methods), fc.array(anyArgument, { maxLength: 4 }));
    for (const [[name, { value }], values] of fc.sample(anyCall, { seed: 7, numRuns: 5000 })) {
      const before = game.save();
      try {
        value.apply(game, values);
      } catch (error) {
        const isRefusal = error instanceof GhostwalkError && error.code === "bad-argument";
        if (!isRefusal || Buffer.compare(game.save(), before) !== 0) throw new Error(name, { cause: error });
      }
    }
  }
});
