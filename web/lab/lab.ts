import type { Engine } from "../src/engine.js";
import type { WorkerHost } from "./analysis/background-task.js";
import type { Tasks } from "./analysis/tasks.js";
import type { Scene } from "./board/scene.js";
import type { Stage } from "./board/stage.js";
import type { Names } from "./model/project.js";
import type { Session } from "./model/session.js";
import type { MazeStorage } from "./model/storage.js";
import type { GameController } from "./modes/game/controller.js";

/** The parts of the page share these objects. */
export interface Lab {
  /** This engine runs on the page's thread, for the quick jobs of reading a maze and playing it. */
  readonly engine: Engine;
  readonly names: Names;
  readonly storage: MazeStorage;
  readonly session: Session;
  readonly workerHost: WorkerHost;
  readonly tasks: Tasks;
  readonly stage: Stage;

  /** Redraws the open mode. Every change to the session calls this. */
  readonly refresh: () => void;
}

/** A mode requests the analysis that it needs, updates its panel, and returns the scene to draw. */
export type Mode = () => ModeScene;

export interface ModeScene extends Scene {
  /** The panel's game controls and the game's keys work on this. */
  readonly controller?: GameController;
}
