// These tests run the lab's C++ on mazes that nobody would draw on purpose.
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { gameFields, ghostFields, heatFields } from "../../lab/analysis/requests.js";
import type { RatingPicture } from "../../lab/analysis/results.js";
import { paint } from "../../lab/model/drawing.js";
import { levelFields } from "../../lab/model/fields.js";
import type { Project } from "../../lab/model/project.js";
import { builtInSketch } from "../../lab/model/reading.js";
import { defaultSettings } from "../../lab/model/settings.js";
import { GameController } from "../../lab/modes/game/controller.js";
import { GhostwalkError } from "../../src/error.js";
import { anyProject, engine, names } from "../support/projects.js";

test("any project gets a result or a reason that names no flag, and never a crash", () => {
  let results = 0;
  fc.assert(
    fc.property(anyProject, ({ sketch, settings }) => {
      const middle = { x: sketch.width >> 1, y: sketch.height >> 1 };
      const tiles = sketch.tiles.replaceAll("P", "_");
      const project: Project = {
        sketch: paint({ ...sketch, tiles, tables: { rules: sketch.tables.rules } }, [middle], "playerStart"),
        settings: { ...settings, steps: settings.steps % 50, start: null },
      };
      const requests = {
        "maze-picture": levelFields(project.sketch),
        "heat-picture": heatFields(project),
        "heat-csv": heatFields(project),
        faults: levelFields(project.sketch),
        "ghost-picture": ghostFields(project),
        witness: { ...ghostFields(project), player: `${middle.x},${middle.y}` },
        "rating-picture": { ...gameFields(project), games: 1 },
      };
      for (const [verb, fields] of Object.entries(requests)) {
        let said: string;
        try {
          said = JSON.stringify(engine.call(verb, fields).result);
          results++;
        } catch (error) {
          if (!(error instanceof GhostwalkError) || error.cause) throw error;
          said = error.message;
        }
        expect(said).not.toMatch(/ --[a-z]/);
      }
    }),
    { numRuns: 25 },
  );
  expect(results).toBeGreaterThan(140);
});

test("on every built-in level, a rated game plays again to the same end", () => {
  for (const { name } of names.levels) {
    const fields = gameFields({ sketch: builtInSketch(engine, names, name), settings: defaultSettings });
    const { players } = engine.call<RatingPicture>("rating-picture", { ...fields, games: 1 }).result;
    for (const { win, loss } of players) {
      const controller = new GameController(engine, fields, win ?? loss ?? undefined);
      controller.seek(Infinity);
      expect(controller.frame, name).toBe(controller.replay?.sticks.length);
      expect(win ? ["cleared", "escaped"] : ["caught", "ended"], name).toContain(controller.state);
    }
  }
});
