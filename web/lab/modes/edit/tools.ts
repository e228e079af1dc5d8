// This table lists the brushes of the Edit panel.
import { drawingOf } from "../../model/drawing.js";
import type { Tables } from "../../model/tables.js";
import { ghostTool, guardTool, playerTool } from "../../model/tools/actors.js";
import {
  costTool,
  doorTool,
  exitTool,
  keyTool,
  oneWayTool,
  teleporterTool,
} from "../../model/tools/terrain.js";
import { cellTool, eraser } from "../../model/tools/tiles.js";
import type { Tool } from "../../model/tools/tool.js";

export interface Brush {
  readonly name: string;
  readonly key: string;
  readonly tool: Tool;
  readonly hint: string;

  /** The mirror applies to what is painted, and not to what is placed. */
  readonly mirrors: boolean;

  /** Its icon is a level of one tile. */
  readonly icon: ReturnType<typeof icon>;
}

const icon = (tile: string, tables: Tables = {}) => ({ ...drawingOf([tile]), tables });
const [here, away] = [[0, 0] as const, [9, 9] as const];

const rubbing = "Start on one to rub them out.";
const carrying = "Drag to move it, or click it to remove it.";

// prettier-ignore
export const brushes: readonly Brush[] = [
  { name: "Wall", key: "1", tool: cellTool("wall"), mirrors: true, icon: icon("#"),
    hint: "Click a wall to knock it out, or a corridor to block it. Drag to go on." },
  { name: "Floor", key: "2", tool: cellTool("floor"), mirrors: true, icon: icon("_"),
    hint: "Drag to dig empty corridors." },
  { name: "Dot", key: "3", tool: cellTool("dot"), mirrors: true, icon: icon("."),
    hint: `Drag to lay dots, or to dig a corridor with them. ${rubbing}` },
  { name: "Energizer", key: "4", tool: cellTool("energizer"), mirrors: true, icon: icon("o"),
    hint: `Eating one frightens the ghosts. ${rubbing}` },
  { name: "House", key: "5", tool: cellTool("house"), mirrors: true, icon: icon("H"),
    hint: "Paint the inside of the ghosts' house, and then give it a gate." },
  { name: "Gate", key: "6", tool: cellTool("door"), mirrors: true, icon: icon("-"),
    hint: "This is the house's door, which only ghosts go through." },
  { name: "Player", key: "7", tool: playerTool, mirrors: false, icon: icon("P"),
    hint: `Click where the player starts. ${carrying}` },
  { name: "Ghost", key: "8", tool: ghostTool, mirrors: false, icon: icon("_", { ghost: [{ name: "blinky", start: here }] }),
    hint: `Click where the next ghost starts. ${carrying}` },
  { name: "One-way", key: "W", tool: oneWayTool, mirrors: true, icon: icon("_", { one_way: [{ tiles: [here], way: "right" }] }),
    hint: "Drag the way that the traffic goes. Click a tile to turn it, and at last to clear it." },
  { name: "Cost", key: "C", tool: costTool, mirrors: true, icon: icon("_", { cost: [{ tiles: [here], cost: 3 }] }),
    hint: `Paint slow tiles, such as mud. ${rubbing}` },
  { name: "Teleporter", key: "T", tool: teleporterTool, mirrors: false, icon: icon("_", { teleporter: [{ from: here, to: away }] }),
    hint: "Drag from one pad to the other, or click each. Drag a pad to move it, or click it to remove the pair." },
  { name: "Exit", key: "X", tool: exitTool, mirrors: false, icon: icon("_", { goal: { exit: here } }),
    hint: `Click the tile that the player must reach. ${carrying}` },
  { name: "Door", key: "D", tool: doorTool, mirrors: true, icon: icon("_", { door: [{ tiles: [here], key: away }] }),
    hint: `It is a wall until its key is taken, or your game opens it. ${rubbing}` },
  { name: "Key", key: "K", tool: keyTool, mirrors: false, icon: icon("_", { door: [{ tiles: [away], key: here }] }),
    hint: `Click where the nearest door's key lies, or drag it out of any door. ${carrying}` },
  { name: "Guard", key: "G", tool: guardTool, mirrors: false, icon: icon("_", { ghost: [{ name: "guard", route: [here] }] }),
    hint: "Drag a new guard's route, and end where you began for a loop. Click for a sentry. Drag a waypoint to move it." },
  { name: "Erase", key: "E", tool: eraser, mirrors: true, icon: icon("_"),
    hint: "Rub out items, terrain, starts and waypoints. The walls stay." },
];
