// The toolbox is the panel of brushes. It turns the pointer's strokes into edits of the level.
import type { Tile } from "../../../src/types.js";
import { thumbnailOf } from "../../board/maze-painter.js";
import type { Brush } from "../../board/scene.js";
import type { Lab } from "../../lab.js";
import { contains, isSameTile, lineBetween, reflections } from "../../model/drawing.js";
import type { Sketch } from "../../model/project.js";
import type { Binds } from "../../model/tables.js";
import type { Selection } from "../../model/tools/tool.js";
import { byId, element, hasModifier, isTyping } from "../../ui/dom.js";
import { notify } from "../../ui/notices.js";
import { brushes } from "./tools.js";

/** An icon is this many pixels across, which is enough for any screen. */
const iconSide = 84;

export class Toolbox implements Brush {
  selection: Selection = {};

  readonly #lab: Lab;
  readonly #radios = brushes.map(() => element("input", { type: "radio", name: "tool" }));
  #brush = brushes[0] as (typeof brushes)[number];
  #stroke: { before: Sketch; selection: Selection; path: [Tile, ...Tile[]] } | undefined;

  constructor(lab: Lab) {
    this.#lab = lab;
    brushes.forEach(({ name, key, icon }, i) => {
      const radio = this.#radios[i] as HTMLInputElement;
      radio.addEventListener("change", () => this.take(name));
      const picture = thumbnailOf(icon, iconSide, "items");
      const shortcut = element("kbd", { ariaHidden: "true" }, key);
      byId("tools").append(
        element("label", { className: name.toLowerCase() }, radio, picture, name, shortcut),
      );
    });
    document.addEventListener("keydown", (event) => {
      if (lab.session.settings.mode !== "edit" || isTyping(event) || hasModifier(event)) return;
      const brush =
        event.key === "Escape" ? this.#brush : brushes.find(({ key }) => key === event.key.toUpperCase());
      if (brush) this.take(brush.name);
    });
    // Undo, or another maze, ends a stroke and may take away what was chosen.
    let [slot, count] = [lab.session.slot, 0];
    lab.session.subscribe(() => {
      const { length = 0 } = lab.session.sketch.tables.ghost ?? {};
      if (!lab.session.isStroking) this.#stroke = undefined;
      if (slot !== lab.session.slot || (length < count && !this.#stroke)) this.selection = {};
      [slot, count] = [lab.session.slot, length];
    });
    this.#show();
  }

  /** Takes up a brush. Guards are drawn over the map of what they see. */
  take(name: string, selection: Selection = {}): void {
    this.cancel();
    const brush = brushes.find((each) => each.name === name) ?? this.#brush;
    const isNew = brush !== this.#brush;
    [this.#brush, this.selection] = [brush, selection];
    this.#show();
    if (isNew && name === "Guard") this.#lab.session.adjust({ underlay: "watch" });
    else this.#lab.refresh();
  }

  press(tile: Tile): void {
    const { session } = this.#lab;
    session.finishStroke();
    this.#stroke = { before: session.sketch, selection: this.selection, path: [tile] };
    this.#apply(false);
  }

  drag(tile: Tile): void {
    const last = this.#stroke?.path.at(-1);
    if (!last || isSameTile(tile, last)) return;
    this.#stroke?.path.push(...lineBetween(last, tile).slice(1));
    this.#apply(false);
  }

  lift(): void {
    this.#apply(true);
    this.#stroke = undefined;
    this.#lab.session.finishStroke();
  }

  cancel(): void {
    this.selection = this.#stroke?.selection ?? this.selection;
    this.#stroke = undefined;
    this.#lab.session.cancelStroke();
  }

  reach(tile: Tile): Tile[] {
    const { sketch, settings } = this.#lab.session;
    return this.#brush.mirrors ? reflections(sketch, tile, settings) : [tile];
  }

  #apply(isLifted: boolean): void {
    const { session, names } = this.#lab;
    if (!this.#stroke) return;
    const { before, selection, path } = this.#stroke;
    const cost = byId<HTMLInputElement>("cost");
    const { sketch, advice, guard, pad } = this.#brush.tool(before, {
      ...selection,
      path,
      isLifted,
      names,
      mirror: session.settings,
      cost: cost.validity.valid ? cost.valueAsNumber : Number(cost.defaultValue),
      binds: byId<HTMLSelectElement>("binds").value as Binds,
      isBothWays: byId<HTMLInputElement>("both-ways").checked,
    });
    const isChosenAfresh = guard !== this.selection.guard || pad !== this.selection.pad;
    this.selection = { guard, pad };
    session.stroke(sketch);
    if (isChosenAfresh) this.#lab.refresh();
    if (advice && isLifted && path.some((tile) => contains(before, tile))) notify({ text: advice });
  }

  #show(): void {
    const brush = this.#brush;
    this.#radios.forEach((radio, i) => (radio.checked = brushes[i] === brush));
    byId("tool-hint").replaceChildren(element("b", {}, `${brush.name}. `), brush.hint);
    for (const options of document.querySelectorAll<HTMLElement>("[data-tool]")) {
      options.hidden = options.dataset.tool !== brush.name;
    }
  }
}
