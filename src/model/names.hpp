// What users call directions, joined edges, random sources and the other settings.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include <ghostwalk/settings.hpp>

namespace ghostwalk {

template <class T>
struct Named {
  std::string_view name;
  T value;
};

inline constexpr std::array<Named<Direction>, 4> direction_names{{{"up", Direction::up},
                                                                  {"left", Direction::left},
                                                                  {"down", Direction::down},
                                                                  {"right", Direction::right}}};

inline constexpr std::array<Named<Wrap>, 4> wrap_names{
    {{"none", Wrap::none}, {"x", Wrap::x}, {"y", Wrap::y}, {"both", Wrap::both}}};

/// Returns the sources, as a program with this table would give them.
constexpr std::array<Named<Draws>, 5> named_draws(const DrawTable& table) {
  return {{{"arcade", draws_from(table, Mix::byte)},
           {"xor", draws_from(table, Mix::byte_xor_index)},
           {"add", draws_from(table, Mix::byte_plus_index)},
           {"uniform", uniform_draws},
           {"index", index_draws}}};
}

inline constexpr std::array<Named<Draws>, 5> draws_names = named_draws(arcade_draw_table);

inline constexpr std::array<Named<Turn>, 5> turn_names{{{"cw", Turn::cw},
                                                        {"ccw", Turn::ccw},
                                                        {"either", Turn::either},
                                                        {"first", Turn::first},
                                                        {"balanced", Turn::balanced}}};

inline constexpr std::array<Named<Homing>, 2> homing_names{
    {{"shortest", Homing::shortest}, {"greedy", Homing::greedy}}};

inline constexpr std::array<Named<Contact>, 3> contact_names{
    {{"swept", Contact::swept}, {"arcade", Contact::arcade}, {"none", Contact::none}}};

inline constexpr std::array<Named<Corner>, 4> corner_names{{{"top_right", Corner::top_right},
                                                            {"top_left", Corner::top_left},
                                                            {"bottom_right", Corner::bottom_right},
                                                            {"bottom_left", Corner::bottom_left}}};

inline constexpr std::array<Named<Scatter>, 3> scatter_names{
    {{"corner", Scatter::corner},
     {"random_corner", Scatter::random_corner},
     {"never", Scatter::never}}};

inline constexpr std::array<Named<Mode>, 2> phase_names{
    {{"chase", Mode::chase}, {"scatter", Mode::scatter}}};

inline constexpr std::array<Named<Patrol>, 2> patrol_names{
    {{"loop", Patrol::loop}, {"back_and_forth", Patrol::back_and_forth}}};

inline constexpr std::array<Named<Alert>, 4> alert_names{{{"patrol", Alert::patrol},
                                                          {"chase", Alert::chase},
                                                          {"search", Alert::search},
                                                          {"return", Alert::returning}}};

inline constexpr std::array<Named<Binds>, 3> binds_names{
    {{"both", Binds::both}, {"players", Binds::players}, {"enemies", Binds::enemies}}};

/// These are the headings of a level file too.
inline constexpr std::array<Named<TerrainKind>, 4> terrain_names{
    {{"one_way", TerrainKind::one_way},
     {"teleporter", TerrainKind::teleporter},
     {"cost", TerrainKind::cost},
     {"door", TerrainKind::door}}};

/// The value is Rules::fright_flees.
inline constexpr std::array<Named<bool>, 2> fright_names{{{"random", false}, {"flee", true}}};

// These return the names of each kind of value.
constexpr const auto& names_for(Direction) {
  return direction_names;
}
constexpr const auto& names_for(Wrap) {
  return wrap_names;
}
constexpr const auto& names_for(Turn) {
  return turn_names;
}
constexpr const auto& names_for(Homing) {
  return homing_names;
}
constexpr const auto& names_for(Contact) {
  return contact_names;
}
constexpr const auto& names_for(Corner) {
  return corner_names;
}
constexpr const auto& names_for(Scatter) {
  return scatter_names;
}
constexpr const auto& names_for(Patrol) {
  return patrol_names;
}
constexpr const auto& names_for(Binds) {
  return binds_names;
}
constexpr const auto& names_for(Mode) {
  return phase_names;
}

/// Returns a value's name, which is empty if it has none.
template <class T, std::size_t N>
constexpr std::string_view name_of(const T& value, const std::array<Named<T>, N>& names) {
  for (const Named<T>& entry : names) {
    if (entry.value == value) return entry.name;
  }
  return {};
}

template <class T, std::size_t N>
constexpr std::optional<T> find_named(std::string_view name, const std::array<Named<T>, N>& names) {
  for (const Named<T>& entry : names) {
    if (entry.name == name) return entry.value;
  }
  return std::nullopt;
}

/// Returns "cw, ccw, either, first, balanced", for help and error messages.
template <class T, std::size_t N>
std::string list_names(const std::array<Named<T>, N>& names) {
  std::string list;
  for (const Named<T>& entry : names) list.append(list.empty() ? "" : ", ").append(entry.name);
  return list;
}

/// Returns a source's name, or else its odds as "U,L,D,R".
inline std::string name_of(const Draws& draws) {
  std::string name{name_of(draws, draws_names)};
  if (!name.empty()) return name;
  for (const Weight odds : draws.odds.values) {
    name.append(name.empty() ? "" : ",").append(std::to_string(odds));
  }
  return name;
}

}  // namespace ghostwalk
