#include "report/maps/signs.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include <fmt/ranges.h>

#include "model/scenario.hpp"
#include "model/settings.hpp"
#include "report/phrases.hpp"

namespace ghostwalk::render {
namespace {

constexpr std::size_t groups_listed = 8;
constexpr char route_symbol = ':';

/// Returns A to Z, and then AA and so on.
std::string letters_for(std::size_t number) {
  const std::string last{static_cast<char>('A' + number % 26)};
  return number < 26 ? last : letters_for(number / 26 - 1) + last;
}

Sign one_way_sign(const Terrain& piece) {
  constexpr std::array colours{palette::ink, palette::player, palette::ghost};
  constexpr std::array meanings{"one way", "players' one way", "enemies' one way"};
  const auto binds = static_cast<std::size_t>(piece.binds);
  return {SignKind::one_way, piece.tile, colours.at(binds), "", piece.way, meanings.at(binds)};
}

void add_terrain(std::vector<Sign>& signs, const Playfield& playfield) {
  const auto add = [&](SignKind kind, Tile tile, Colour colour, std::string text,
                       const char* meaning) {
    signs.push_back({kind, tile, colour, std::move(text), {}, meaning});
  };
  // Teleporters to one tile share a letter, and doors with one key a number.
  std::map<std::size_t, std::size_t> landings;
  std::map<std::size_t, std::size_t> keys;
  for (const Terrain& piece : playfield.terrain()) {
    if (piece.kind == TerrainKind::one_way) {
      signs.push_back(one_way_sign(piece));
    } else if (piece.kind == TerrainKind::cost) {
      add(SignKind::cost, piece.tile, palette::cost, std::to_string(piece.cost), "cost in turns");
    } else if (piece.kind == TerrainKind::teleporter) {
      const auto [known, is_new] =
          landings.try_emplace(playfield.grid().index(piece.other), landings.size());
      const std::string name = letters_for(known->second);
      add(SignKind::pad, piece.tile, palette::pad, name, "teleporter");
      if (piece.both_ways) {
        add(SignKind::pad, piece.other, palette::pad, name, "teleporter");
      } else if (is_new) {
        add(SignKind::landing, piece.other, palette::pad, name, "arrival only");
      }
    } else if (piece.has_key) {
      const auto [known, is_new] =
          keys.try_emplace(playfield.grid().index(piece.other), keys.size());
      const Colour colour = palette::keys.at(known->second % palette::keys.size());
      const std::string name = std::to_string(known->second + 1);
      add(SignKind::door, piece.tile, colour, name, "locked door");
      if (is_new) add(SignKind::key, piece.other, colour, name, "its key");
    } else {
      add(SignKind::door, piece.tile, palette::faint_ink, "", "door, no key");
    }
  }
}

/// Returns the tiles of a round, each with the pad that it steps onto if it teleports.
std::vector<Tile> walked_tiles(const Round& round, const BoardGraph& graph) {
  std::vector<Tile> tiles{round.poses.back().tile};
  for (const auto& [tile, heading] : round.poses) {
    if (tile == tiles.back()) continue;
    const Tile ahead = graph.grid.neighbour(tiles.back(), heading);
    if (ahead != tile && graph.landing(ahead) == tile) tiles.push_back(ahead);
    tiles.push_back(tile);
  }
  return tiles;
}

/// Returns "3,5 to 1,9; 2,2 to 7,1", for the signs of two kinds that share names.
std::string list_groups(const std::vector<Sign>& signs, SignKind first, SignKind second) {
  std::map<std::pair<std::size_t, std::string>, std::vector<Tile>> groups;
  for (const SignKind kind : {first, second}) {
    for (const Sign& sign : signs) {
      if (sign.kind != kind || sign.text.empty()) continue;
      groups[{sign.text.size(), sign.text}].push_back(sign.tile);
    }
  }
  std::string list;
  std::size_t count = 0;
  for (const auto& [name, tiles] : groups) {
    if (count++ == groups_listed) return list + "; and so on";
    list += fmt::format("{}{} to {}", list.empty() ? "" : "; ", list_tiles({tiles.data(), 1}, 1),
                        list_tiles(std::span{tiles}.subspan(1), 4));
  }
  return list;
}

}  // namespace

char Sign::symbol() const {
  constexpr std::string_view arrows = "^<v>";
  constexpr std::string_view by_kind = "~W tTDkE";
  return kind == SignKind::one_way ? arrows[index_of(way)]
                                   : by_kind[static_cast<std::size_t>(kind)];
}

std::vector<Sign> Signs::legend() const {
  std::vector<Sign> entries;
  for (const Sign& sign : signs) {
    const auto is_alike = [&](const Sign& entry) {
      return std::string_view{entry.meaning} == sign.meaning;
    };
    if (std::none_of(entries.begin(), entries.end(), is_alike)) entries.push_back(sign);
  }
  return entries;
}

void Signs::keep_shut_doors(const std::function<bool(Tile)>& is_shut) {
  std::erase_if(
      signs, [&](const Sign& sign) { return sign.kind == SignKind::door && !is_shut(sign.tile); });
  std::set<std::string> locked;
  for (const Sign& sign : signs) {
    if (sign.kind == SignKind::door) locked.insert(sign.text);
  }
  std::erase_if(signs, [&](const Sign& sign) {
    return sign.kind == SignKind::key && !locked.contains(sign.text);
  });
}

void Signs::stamp(Mosaic& mosaic, int side) const {
  const auto mark_faintly = [&](Tile tile, Colour colour, char symbol) {
    Patch& patch = mosaic.showing(tile, side);
    if (patch.colour == palette::floor) patch.colour = blend(patch.colour, colour, 0.6);
    if (std::string_view{" .:~"}.find(patch.symbol) != std::string_view::npos)
      patch.symbol = symbol;
  };
  for (const Trail& route : routes) {
    for (const Tile tile : route.tiles) mark_faintly(tile, route.colour, route_symbol);
  }
  for (const Sign& sign : signs) {
    if (sign.kind <= SignKind::waypoint) {
      mark_faintly(sign.tile, sign.colour, sign.symbol());
    } else {
      mosaic.showing(sign.tile, side) = {sign.colour, sign.symbol()};
    }
  }
}

std::string Signs::describe(int columns) const {
  std::vector<std::string> entries;
  // A character does not tell a kind's meanings apart.
  constexpr std::array meanings{"~ costly",     "W waypoint", "^<v> one way", "t arrival only",
                                "T teleporter", "D door",     "k key",        "E exit"};
  for (const Sign& sign : legend()) {
    const char* const entry = meanings.at(static_cast<std::size_t>(sign.kind));
    if (entries.empty() || entries.back() != entry) entries.emplace_back(entry);
  }
  if (!routes.empty()) entries.push_back(fmt::format("{} guard's route", route_symbol));
  std::string text = paragraph(fmt::format("{}", fmt::join(entries, ", ")), columns);
  const auto add_groups = [&](const char* label, SignKind first, SignKind second) {
    const std::string list = list_groups(signs, first, second);
    if (!list.empty()) text += paragraph(label + list, columns);
  };
  add_groups("Teleporters: ", SignKind::pad, SignKind::landing);
  add_groups("Keys to doors: ", SignKind::key, SignKind::door);
  return text;
}

Signs signs_of(const Level& level, std::span<const Character> cast, std::span<const Round> rounds) {
  Signs found;
  add_terrain(found.signs, level.playfield);
  if (const std::optional<Tile> exit = level.exit()) {
    found.signs.push_back(
        {.kind = SignKind::exit, .tile = *exit, .colour = palette::exit, .meaning = "exit"});
  }
  for (const Round& round : rounds) {
    if (!round.repeats) continue;
    const Colour colour = palette::routes.at(found.routes.size() % palette::routes.size());
    found.routes.push_back({walked_tiles(round, level.playfield.graph()), true, colour});
    const std::span<const Tile> route = cast[round.ghost].route;
    for (const Tile tile : route.empty() ? std::span{&round.poses.front().tile, 1} : route) {
      found.signs.push_back(
          {.kind = SignKind::waypoint, .tile = tile, .colour = colour, .meaning = "waypoint"});
    }
  }
  std::stable_sort(found.signs.begin(), found.signs.end(),
                   [](const Sign& a, const Sign& b) { return a.kind < b.kind; });
  return found;
}

Signs signs_of(const Level& level, const Setup* setup) {
  // A large maze takes a while to survey, so it is not surveyed unless it may have guards.
  std::optional<Scenario> own;
  if (setup == nullptr && !level.maze.is_only_a_drawing()) setup = &own.emplace(level).setup();
  const Result<std::vector<Round>> rounds =
      setup != nullptr ? rounds_of(*setup) : std::vector<Round>{};
  if (!rounds || rounds->empty()) return signs_of(level, {}, {});
  return signs_of(level, setup->rules.cast, *rounds);
}

std::string stamp_over_figures(Signs signs, Mosaic& mosaic, int side, const Terminal& terminal) {
  if (terminal.colours == Colours::none) {
    signs.routes.clear();
    std::erase_if(signs.signs, [](const Sign& sign) { return sign.kind <= SignKind::waypoint; });
  } else {
    for (Patch& patch : mosaic.patches) patch.symbol = ' ';
  }
  const Mosaic figures = mosaic;
  signs.stamp(mosaic, side);
  // Where there is room for a sign's character, the tile can keep its own colour.
  if (columns_for(mosaic, terminal) > mosaic.width) {
    for (std::size_t i = 0; i < mosaic.patches.size(); ++i)
      mosaic.patches[i].colour = figures.patches[i].colour;
  }
  return signs.describe(terminal.columns);
}

}  // namespace ghostwalk::render
