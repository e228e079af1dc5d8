#include "bindings/actions.hpp"

#include <algorithm>

#include "bindings/listings.hpp"
#include "bindings/request.hpp"
#include "model/recording.hpp"

namespace ghostwalk::bindings {
namespace {

using In = const Arguments&;

static_assert(event_kinds.size() == static_cast<std::size_t>(EventKind::patience_ended) + 1);

std::int32_t result_of(Status status) {
  return -static_cast<std::int32_t>(status);
}

Stick stick_of(std::int32_t value) {
  return value == none ? Stick{} : static_cast<Direction>(value);
}

Pose pose_of(std::int32_t x, std::int32_t y, std::int32_t direction) {
  return {{x, y}, static_cast<Direction>(direction)};
}

/// Returns the way that a player faces: this one, or else as he did.
Direction facing_of(const auto& mover, std::size_t player, std::int32_t given) {
  return stick_of(given).value_or(player < mover.rules().players ? mover.player(player).facing
                                                                 : Direction{});
}

Input moved_to(const World& world, std::size_t player, In in) {
  // This undoes the shift of a listed position, unless that would take him to the tile before.
  const int across = in.a % pixels_per_tile == 0 ? in.a : in.a - position_shift.x;
  return {Pixel{across, in.b}, facing_of(world, player, in.c)};
}

std::int32_t set_input(gwb_game& game, std::size_t player, const Input& input) {
  if (player >= game.inputs.size()) return refused;
  game.inputs[player] = input;
  return 0;
}

std::int32_t step_with(gwb_game& game, World& world, std::span<const Input> inputs) {
  const Expected<Events> events = world.step(inputs);
  return events ? list_events(game, *events) : result_of(events.status());
}

std::int32_t step_tiles(gwb_game& game, TileMover& mover, std::int32_t frames,
                        std::span<const bool> moves) {
  if (index_of(frames) > max_frames) return refused;
  for (std::int32_t frame = 0; frame < frames; ++frame) mover.count_frame();
  const std::optional<std::size_t> toucher = mover.step(moves);
  game.events = mover.events();
  return toucher ? static_cast<std::int32_t>(*toucher) + 1 : 0;
}

std::span<bool> moves_of(gwb_game& game) {
  const std::size_t count = game.setup.rules.cast.size();
  if (!game.moves) game.moves = std::make_unique<bool[]>(count);  // NOLINT(*-avoid-c-arrays)
  return {game.moves.get(), count};
}

/// Calls a body with the mover that it is for. The body may return a result, a Status or nothing.
template <class Body, auto Mover>
std::int32_t call(gwb_game& game, In in) {
  using Returned = decltype(Body{}(game, *(game.*Mover), in));
  if constexpr (std::is_void_v<Returned>) {
    Body{}(game, *(game.*Mover), in);
    return 0;
  } else if constexpr (std::is_same_v<Returned, Status>) {
    return result_of(Body{}(game, *(game.*Mover), in));
  } else {
    return Body{}(game, *(game.*Mover), in);
  }
}

/// The type of the body's second parameter says which movers have the action.
template <class Body>
constexpr Action action(std::string_view name, std::string_view help,
                        std::array<Field, 4> arguments, std::string_view lists, Body /*body*/) {
  Action made{name, help, arguments, lists, nullptr, nullptr};
  if constexpr (std::is_invocable_v<Body, gwb_game&, World&, In>) {
    made.in_world = call<Body, &gwb_game::world>;
  }
  if constexpr (std::is_invocable_v<Body, gwb_game&, TileMover&, In>) {
    made.in_tiles = call<Body, &gwb_game::tiles>;
  }
  return made;
}

// The arguments' short names are kept from the rest of the file.
namespace rows {

constexpr Field x{"x", types::integer};
constexpr Field y{"y", types::integer};
constexpr Field across{"x", types::position};
constexpr Field down{"y", types::position};
constexpr Field stick{"stick", types::direction.optional()};
constexpr Field facing{"facing", types::direction.optional()};
constexpr Field heading{"heading", types::direction};
constexpr Field ghost{"ghost", types::count};
constexpr Field player{"player", types::count};
constexpr Field frames{"frames", types::count};

constexpr std::array table{
    // ---- Playing in real time.
    action("step", "Plays a frame in which the stick steers the first player.", {stick}, "event",
           [](gwb_game& game, World& world, In in) {
             return list_events(game, world.step(stick_of(in.a)));
           }),
    action("follow", "Plays a frame with a first player whom your code moves.",
           {across, down, facing}, "event",
           [](gwb_game& game, World& world, In in) {
             return step_with(game, world, std::array{moved_to(world, 0, in)});
           }),
    action("steer", "Sets a player's stick for step_all.", {stick, player}, "",
           [](gwb_game& game, World&, In in) {
             return set_input(game, index_of(in.b), Input{stick_of(in.a)});
           }),
    action("move", "Sets where your code has moved a player, for step_all.",
           {across, down, facing, player}, "",
           [](gwb_game& game, World& world, In in) {
             return set_input(game, index_of(in.d), moved_to(world, index_of(in.d), in));
           }),
    action("step_all", "Plays a frame with the inputs of so many players. The rest stand still.",
           {Field{"players", types::count}}, "event",
           [](gwb_game& game, World& world, In in) {
             if (index_of(in.a) > game.inputs.size()) return refused;
             return step_with(game, world, std::span{game.inputs}.first(index_of(in.a)));
           }),
    action("next_life", "Sends everybody back to their starts.", {}, "",
           [](gwb_game&, World& world, In) { world.next_life(); }),
    action("next_level", "Begins the next level.", {}, "",
           [](gwb_game&, World& world, In) { world.next_level(); }),
    action("release", "Lets a ghost out of the house.", {ghost}, "",
           [](gwb_game&, World& world, In in) { return world.release(index_of(in.a)); }),
    action("eat_ghost", "Sends a ghost home as eyes.", {ghost}, "",
           [](gwb_game&, World& world, In in) { return world.eat_ghost(index_of(in.a)); }),
    action("place_player", "Puts a player on a tile.", {x, y, facing, player}, "",
           [](gwb_game&, World& world, In in) {
             const std::size_t number = index_of(in.d);
             return world.place_player({{in.a, in.b}, facing_of(world, number, in.c)}, number);
           }),
    action("remove_item", "Takes a tile's dot or energizer.", {x, y}, "",
           [](gwb_game&, World& world, In in) {
             world.remove_item({in.a, in.b});
           }),
    action("target", "Lists the tile that a ghost aims at, if it aims anywhere.", {ghost}, "tile",
           [](gwb_game& game, World& world, In in) {
             if (index_of(in.a) >= world.ghosts().size()) return refused;
             return list_tile(game, world.target(index_of(in.a)));
           }),
    action("forecast", "Lists up to 64 tiles that a ghost would pass if its target stayed put.",
           {ghost}, "tile",
           [](gwb_game& game, World& world, In in) {
             return list_forecast(game, world, index_of(in.a));
           }),

    // ---- Playing in turns.
    action("report", "Says which tile a player is on.", {x, y, facing, player}, "event",
           [](gwb_game& game, TileMover& mover, In in) {
             const std::size_t number = index_of(in.d);
             const Status status =
                 mover.report({{in.a, in.b}, facing_of(mover, number, in.c)}, number);
             return status == Status::ok ? list_events(game, mover.events()) : result_of(status);
           }),
    action(
        "take_turn",
        "Counts frames of the schedule, and moves each ghost. Returns 1 more than the place of "
        "the first that touched a player, or 0.",
        {frames}, "",
        [](gwb_game& game, TileMover& mover, In in) { return step_tiles(game, mover, in.a, {}); }),
    action("set_moves", "Says whether a ghost moves in take_some_turns.",
           {ghost, Field{"moves", types::flag}}, "",
           [](gwb_game& game, TileMover& mover, In in) {
             if (index_of(in.a) >= mover.ghosts().size()) return Status::bad_argument;
             moves_of(game)[index_of(in.a)] = in.b != 0;
             return Status::ok;
           }),
    action("take_some_turns", "Does as take_turn, for the ghosts that set_moves has chosen.",
           {frames}, "",
           [](gwb_game& game, TileMover& mover, In in) {
             return step_tiles(game, mover, in.a, moves_of(game));
           }),

    // ---- Changing either kind of game.
    action("restart", "Begins again. The seed's 32 bits may be given as a negative number.",
           {Field{"seed", types::bits}, Field{"level", types::count}}, "",
           [](gwb_game& game, auto&, In in) {
             return game.open(
                 Opening{static_cast<std::uint32_t>(in.b), static_cast<std::uint32_t>(in.a)});
           }),
    action("frighten", "Frightens the ghosts, as an energizer does.", {frames}, "",
           [](gwb_game&, auto& mover, In in) {
             mover.frighten(Frames{static_cast<std::uint32_t>(in.a)});
           }),
    action("reverse", "Turns each ghost back.", {}, "",
           [](gwb_game&, auto& mover, In) { mover.reverse(); }),
    action("place_ghost", "Puts a ghost on a tile.", {ghost, x, y, heading}, "",
           []<class Mover>(gwb_game&, Mover& mover, In in) {
             if constexpr (std::is_same_v<Mover, World>) {
               return mover.place_ghost(index_of(in.a), pose_of(in.b, in.c, in.d));
             } else {
               return mover.place(index_of(in.a), pose_of(in.b, in.c, in.d));
             }
           }),
    action(
        "set_playing", "Takes a player out of the game, or brings him back to his start.",
        {player, Field{"plays", types::flag}}, "",
        [](gwb_game&, auto& mover, In in) { return mover.set_playing(index_of(in.a), in.b != 0); }),
    action("set_open", "Opens or closes a tile.", {x, y, Field{"open", types::flag}}, "",
           [](gwb_game&, auto& mover, In in) {
             return mover.set_open({in.a, in.b}, in.c != 0);
           }),
    action("set_cost",
           "Sets a tile's cost, 1 to 255. Unless it slows, only shortest ways count it.",
           {x, y, Field{"cost", types::count}, Field{"slows", types::flag}}, "",
           [](gwb_game&, auto& mover, In in) {
             return mover.set_cost({in.a, in.b}, static_cast<unsigned>(in.c), in.d != 0);
           }),
    action("noise", "Makes a noise, which guards hear within so many steps of walking.",
           {x, y, Field{"loudness", types::count}}, "",
           [](gwb_game&, auto& mover, In in) {
             return mover.noise({in.a, in.b}, static_cast<std::uint32_t>(in.c));
           }),

    // ---- Looking at either.
    action("summary", "Lists how the game stands.", {}, "summary",
           [](gwb_game& game, auto& mover, In) { return list_summary(game, mover); }),
    action("ghosts", "Lists the cast.", {}, "ghost",
           [](gwb_game& game, auto& mover, In) { return list_ghosts(game, mover); }),
    action("players", "Lists the players.", {}, "player",
           [](gwb_game& game, auto& mover, In) { return list_players(game, mover); }),
    action("events", "Lists the events of the last step, turn or report.", {}, "event",
           [](gwb_game& game, auto&, In) { return list_events(game, game.events); }),
    action("cell_at", "Lists what is on a tile now.", {x, y}, "cell",
           [](gwb_game& game, auto& mover, In in) {
             return Listing<cell_fields>{game}.add(cell_now(game, mover, {in.a, in.b})).count();
           }),
    action("cells", "Lists what is on each tile now, row by row.", {}, "cell",
           [](gwb_game& game, auto& mover, In) { return list_cells(game, mover); }),
    action("exit", "Lists the tile that the player must reach, if the level has one.", {}, "tile",
           [](gwb_game& game, auto&, In) { return list_tile(game, game.level->exit); }),
    action(
        "in_view", "Lists the tiles that a ghost sees.", {ghost}, "tile",
        [](gwb_game& game, auto& mover, In in) { return list_view(game, mover, index_of(in.a)); }),
    action("try_move", "Lists where a player's move would end, if he may make it.",
           {x, y, Field{"direction", types::direction}}, "move",
           [](gwb_game& game, auto& mover, In in) {
             return list_move(game, mover.graph(), pose_of(in.a, in.b, in.c));
           }),
};

}  // namespace rows

using rows::table;

bool fits(const Field& field, std::int32_t value) {
  return value >= field.type.least && value <= field.type.most;
}

/// Does an action in which a target function may fail, and undoes it if one does.
std::int32_t act_or_undo(gwb_game& game, Action::Function act, In in) {
  game.state_before = game.state;
  game.has_failed = false;
  const std::int32_t result = act(game, in);
  if (!game.has_failed) return result;
  std::copy(game.state_before.begin(), game.state_before.end(), game.state.begin());
  game.events = {};
  return -GWB_CALLBACK_FAILED;
}

}  // namespace

const std::span<const Action> actions = table;

}  // namespace ghostwalk::bindings

int32_t gwb_game_act(gwb_game* game, int32_t action, int32_t a, int32_t b, int32_t c, int32_t d) {
  using namespace ghostwalk::bindings;
  if (game->is_busy) return -GWB_BUSY;
  if (index_of(action) >= table.size()) return refused;
  const Action& row = table.at(index_of(action));
  const Action::Function act = game->world ? row.in_world : row.in_tiles;
  if (act == nullptr) return -GWB_WRONG_MOVER;
  const auto& [first, second, third, fourth] = row.arguments;
  if (!fits(first, a) || !fits(second, b) || !fits(third, c) || !fits(fourth, d)) return refused;
  return unless_out_of_memory<int32_t>(-GW_TOO_LITTLE_MEMORY, [&] {
    const Arguments in{a, b, c, d};
    return game->own_targets.empty() ? act(*game, in) : act_or_undo(*game, act, in);
  });
}

const int32_t* gwb_game_list(const gwb_game* game) {
  return game->list.data();
}
