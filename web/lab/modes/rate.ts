// Rate lets the three automatic players play the level, and maps where they were caught.
import type { TaskState } from "../analysis/background-task.js";
import { gameFields } from "../analysis/requests.js";
import type { PlayerRating, RatingPicture, Replay } from "../analysis/results.js";
import type { Lab, Mode, ModeScene } from "../lab.js";
import { indexOf, isOpenAt } from "../model/drawing.js";
import { gameCounts } from "../model/project.js";
import { bindMenu } from "../ui/controls.js";
import { byId, capitalised, element, onClick, setContent, setText } from "../ui/dom.js";
import { showCallout } from "./callout.js";
import { controllerFor } from "./game/replays.js";
import { gameScene } from "./game/theatre.js";
import { current, sceneFrom } from "./scenes.js";

interface Watched {
  readonly result: RatingPicture;
  readonly replay: Replay;
  readonly title: string;
}

function cardFor(player: PlayerRating, watch: (replay: Replay, title: string) => void): HTMLElement {
  const { name, cleared, low, high, words } = player;
  const bar = element("div", { className: "bar" });
  for (const [part, fraction] of Object.entries({ cleared, low, high })) {
    bar.style.setProperty(`--${part}`, `${100 * fraction}%`);
  }
  const button = (kind: "win" | "loss") => {
    const replay = player[kind];
    if (!replay) return [];
    const title = `A ${kind} by the ${name} player`;
    const properties = {
      className: "remedy",
      ariaLabel: `Watch a ${kind}, ${name}`,
      onclick: () => watch(replay, title),
    };
    return [element("button", { type: "button", ...properties }, `Watch a ${kind}`)];
  };
  return element(
    "li",
    {},
    element(
      "div",
      { className: "heading" },
      element("b", {}, capitalised(name)),
      element("span", {}, element("strong", {}, words.cleared), " cleared"),
    ),
    bar,
    element("p", { className: "hint" }, words.details),
    element("div", { className: "row" }, ...button("win"), ...button("loss")),
  );
}

export function setUpRate(lab: Lab): Mode {
  const { session, tasks } = lab;
  let watched: Watched | undefined;
  bindMenu(
    session,
    "games",
    "games",
    gameCounts,
    (count) => `${Number(count).toLocaleString("en")} for each player`,
  );

  function watch(game: Watched | undefined): void {
    watched = game;
    const controller = game && controllerFor(lab, game.replay);
    controller?.restart();
    controller?.run();
    lab.refresh();
    byId("panel").scrollTop = 0;
    byId("board").focus({ preventScroll: true, focusVisible: false });
  }
  onClick("back-to-deaths", () => watch(undefined));

  function mapOf(state: TaskState<RatingPicture>): ModeScene {
    const { sketch } = session;
    const result = current(state);
    return {
      ...state,
      style: "bare",
      title: result ? `Where the players were caught, in ${result.games} games each` : "",
      tip(tile) {
        const deaths = result?.deaths[indexOf(sketch, tile)];
        if (deaths === undefined || !isOpenAt(sketch, tile)) return undefined;
        return [`${tile.x},${tile.y}: ${deaths} ${deaths === 1 ? "death" : "deaths"}`];
      },
    };
  }

  return () => {
    const state = tasks.rating.request({ ...gameFields(session.project), games: session.settings.games });
    const result = current(state);
    if (watched?.result !== result) watched = undefined;
    showCallout(lab, "rating", state, "Three players are playing", ({ heading, explanation }) => ({
      heading,
      text: explanation,
    }));
    setContent(byId("players"), result, () =>
      result
        ? result.players.map((each) => cardFor(each, (replay, title) => watch({ result, replay, title })))
        : [],
    );
    byId("watched").hidden = !watched;
    setText(byId("watched-title"), watched?.title ?? "");
    if (!watched) return sceneFrom(state, mapOf);
    return Object.assign(gameScene(lab, controllerFor(lab, watched.replay)), {
      result: { table: result?.table },
    });
  };
}
