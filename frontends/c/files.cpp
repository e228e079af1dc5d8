// The C interface: maze files, read as the ghostwalk program reads them.
#include "read/files.hpp"

#include <cstdio>
#include <exception>
#include <memory>
#include <vector>

#include "model/c_structs.hpp"
#include "model/errors.hpp"
#include "model/scenario.hpp"
#include "model/text.hpp"

namespace gw = ghostwalk;

struct gw_level {
  gw::Scenario scenario;
  std::optional<gw::Tile> exit;
  std::vector<gw_character> cast{};
  std::vector<gw_stage> stages{};
  gw_setup setup{};
};

namespace {

/// The message of an error names the file or the rules that it is about.
gw::Result<std::unique_ptr<gw_level>> open_level(const char* name, const char* rules,
                                                 const char* ghosts) {
  const auto about = [](std::string_view subject, const gw::Error& error) {
    return gw::caused_by(subject, error);
  };
  gw::Overrides overrides;
  if (rules != nullptr && !(overrides.preset = gw::find_preset(rules))) {
    return about(rules,
                 {gw::ErrorCode::bad_argument, "this is not one of " + gw::list_presets() + "."});
  }
  if (ghosts != nullptr) {
    gw::Result<std::vector<gw::Character>> cast = gw::parse_cast(ghosts);
    if (!cast) return cast.error();
    overrides.cast = *std::move(cast);
  }
  const gw::Result<gw::Level> read = gw::load_level(name);
  if (!read) return about(gw::display_name(name), read.error());

  auto level =
      std::make_unique<gw_level>(gw_level{gw::Scenario{*read, std::move(overrides)}, read->exit()});
  const gw::Setup& setup = level->scenario.setup();
  for (const gw::Character& each : setup.rules.cast) level->cast.push_back(gw::capi::to_c(each));
  for (const gw::Stage& each : setup.rules.stages) level->stages.push_back(gw::capi::to_c(each));
  level->setup = {gw::capi::to_c(setup.board),
                  gw::capi::to_c(setup.rules, level->cast.data(), level->stages.data())};
  return level;
}

}  // namespace

gw_level* gw_level_open(const char* name, const char* rules, const char* ghosts, char* message,
                        size_t message_bytes) {
  try {
    auto level = open_level(name != nullptr ? name : "classic", rules, ghosts);
    if (level) return level->release();
    std::snprintf(message, message_bytes, "%s", gw::printable(level.error().message).c_str());
  } catch (const std::exception& error) {
    std::snprintf(message, message_bytes, "%s", error.what());
  }
  return nullptr;
}

const gw_setup* gw_level_setup(const gw_level* level) {
  return &level->setup;
}

bool gw_level_exit(const gw_level* level, gw_point* tile) {
  if (level->exit) *tile = gw::capi::to_c(*level->exit);
  return level->exit.has_value();
}

void gw_level_close(gw_level* level) {
  delete level;
}
