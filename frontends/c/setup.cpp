// The C interface: boards, characters, presets, defaults and time.
#include <array>
#include <string_view>

#include "model/c_structs.hpp"

namespace ghostwalk::capi {
namespace {

template <const auto& Items>
constexpr auto in_c = [] {
  std::array<decltype(to_c(Items[0])), Items.size()> converted{};
  for (std::size_t i = 0; i < Items.size(); ++i) converted[i] = to_c(Items[i]);
  return converted;
}();

/// These are in the order of `presets`.
constexpr std::array<gw_rules, presets.size()> c_presets{
    to_c(fair_rules, in_c<arcade_cast>.data(), in_c<arcade_stages>.data()),
    to_c(arcade_rules, in_c<arcade_cast>.data(), in_c<arcade_stages>.data()),
    to_c(ms_rules, in_c<ms_cast>.data(), in_c<ms_stages>.data()),
    to_c(phantom_rules, in_c<phantom_cast>.data(), in_c<phantom_stages>.data())};

}  // namespace
}  // namespace ghostwalk::capi

namespace gw = ghostwalk;
using gw::capi::to_c;
using gw::capi::viewed_as;

const char* gw_explain(gw_status status) {
  return gw::explain(
      static_cast<gw::Status>(status >= 0 && status < UINT8_MAX ? status : UINT8_MAX));
}

gw_speed gw_tiles_per_second(uint32_t tiles, uint32_t seconds) {
  return {gw::tiles_per_second(tiles, seconds).rate, 0};
}

uint32_t gw_frames_due(uint32_t* carried, uint64_t microseconds) {
  gw::Pacer pacer{*carried};
  const unsigned frames = pacer.frames_due(microseconds);
  *carried = pacer.carried;
  return frames;
}

gw_status gw_survey(const char* text, uint8_t wrap, uint8_t* storage, size_t storage_bytes,
                    gw_board* board) {
  return gw_survey_terrain(text, wrap, nullptr, 0, storage, storage_bytes, board);
}

gw_status gw_survey_terrain(const char* text, uint8_t wrap, const gw_terrain* terrain,
                            uint32_t terrain_count, uint8_t* storage, size_t storage_bytes,
                            gw_board* board) {
  if (text == nullptr) return GW_BAD_BOARD;
  if (terrain == nullptr && terrain_count > 0) return GW_BAD_TERRAIN;
  if (storage == nullptr) return GW_TOO_LITTLE_MEMORY;
  const gw::Expected<gw::Board> surveyed =
      gw::survey(text, gw::Wrap{wrap}, {storage, storage_bytes},
                 viewed_as<gw::Terrain>(terrain, terrain_count));
  if (surveyed) *board = to_c(*surveyed);
  return to_c(surveyed.status());
}

gw_status gw_survey_array(const gw_array* array, uint8_t* storage, size_t storage_bytes,
                          gw_board* board) {
  return gw_survey_array_terrain(array, nullptr, 0, storage, storage_bytes, board);
}

gw_status gw_survey_array_terrain(const gw_array* array, const gw_terrain* terrain,
                                  uint32_t terrain_count, uint8_t* storage, size_t storage_bytes,
                                  gw_board* board) {
  if (array->values == nullptr) return GW_BAD_BOARD;
  if (terrain == nullptr && terrain_count > 0) return GW_BAD_TERRAIN;
  if (storage == nullptr) return GW_TOO_LITTLE_MEMORY;
  const std::string_view legend = array->legend != nullptr ? array->legend : "";
  const gw::Expected<gw::Board> surveyed = gw::survey(
      array->width, array->height, gw::Wrap{array->wrap}, {storage, storage_bytes},
      [&](gw::Tile tile) {
        const uint8_t value = array->values[tile.y * array->width + tile.x];
        if (array->legend == nullptr) return value == 0 ? gw::Cell::floor : gw::Cell::wall;
        return gw::detail::cell_or_unknown(value < legend.size() ? legend[value] : '\0');
      },
      viewed_as<gw::Terrain>(terrain, terrain_count));
  if (surveyed) *board = to_c(*surveyed);
  return to_c(surveyed.status());
}

gw_status gw_character_named(const char* name, gw_character* character) {
  const gw::Character* const known = gw::capi::find(gw::built_in_ghosts, name);
  if (known == nullptr) return GW_BAD_ARGUMENT;
  *character = to_c(*known);
  return GW_OK;
}

gw_status gw_rules_named(const char* name, gw_rules* rules) {
  const gw::Preset* const preset = gw::capi::find(gw::presets, name);
  if (preset == nullptr) return GW_BAD_ARGUMENT;
  *rules = gw::capi::c_presets[static_cast<size_t>(preset - gw::presets.data())];
  return GW_OK;
}

gw_status gw_classic(const char* rules, uint8_t* storage, gw_setup* setup) {
  const char* const name = rules != nullptr ? rules : "arcade";
  gw_rules preset{};
  if (const gw_status status = gw_rules_named(name, &preset); status != GW_OK) return status;
  const gw::Setup level =
      gw::classic(std::span<uint8_t, gw::classic_bytes>{storage, gw::classic_bytes},
                  *gw::capi::find(gw::presets, name)->rules);
  *setup = {to_c(level.board), to_c(level.rules, preset.cast, preset.stages)};
  return GW_OK;
}

gw_house gw_default_house() {
  return gw::capi::converted<gw_house>(gw::House{});
}

gw_board gw_default_board() {
  return to_c(gw::Board{});
}

gw_character gw_default_character() {
  return to_c(gw::Character{.name = gw::blinky.name});
}

gw_stage gw_default_stage() {
  return gw_default_rules().stages[0];
}

gw_rules gw_default_rules() {
  return gw::capi::c_presets[0];
}

gw_setup gw_default_setup() {
  return {gw_default_board(), gw_default_rules()};
}

gw_opening gw_default_opening() {
  const gw::Opening opening;
  return {opening.level, opening.seed, opening.clock};
}
