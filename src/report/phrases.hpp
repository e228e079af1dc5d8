// Wording that the terminal and the pictures share.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/level.hpp"
#include "model/names.hpp"
#include "report/heat_report.hpp"

namespace ghostwalk::render {

/// Returns "1 tile" or "253,792 tiles".
std::string counted(std::uint64_t count, std::string_view noun);

/// Returns "28x31, 300 tiles".
std::string describe_size(const Level& level);

/// Returns "left and right (1 tunnel)", or "none".
std::string describe_joins(const Playfield& playfield);

/// Returns the two options that name a walk.
std::string describe_walk(const Frightened& walk, Spell spell);

/// Returns the label of one of two maps that are shown together.
std::string describe_role(const HeatReport& report, const HeatMap& map);

/// Returns "Frightened ghosts", or a hunter's name.
std::string describe_ghosts(const HeatReport& report);

/// Returns their walk, or "the player on 6,5".
std::string describe_setting(const HeatReport& report);

/// Returns "in the long run", or "after 20 steps from 1,1 heading up".
std::string describe_time(const HeatReport& report);

/// Returns "6,5: 0 escapes from 638 starts, 21.4 steps on average (proved)".
std::string describe_verdict(const Verdict& verdict);

// These four are whole lines of a text report.
/// Returns a line with its name and size, and then what its reading took and why, if anything.
std::string heading(const Level& level, Spell spell);
std::string describe_reading(const Level& level, Spell spell);
std::string field(std::string_view name, std::string_view value);

/// Returns the tiles of the playfield's doors.
std::vector<Tile> doors_of(const Level& level);

/// Returns "2 doors taken as open: 6,1 6,2", or nothing if the level has none.
std::string describe_doors(const Level& level, bool are_open = true);

/// Returns lines for the doors and for those of the cast that were left out, if there are any.
std::string note_assumptions(const HeatReport& report);

/// Returns nothing unless the maze is drawn shrunk.
std::string note_on_patches(int side, bool has_picture = true);

/// Returns the text indented, and broken into lines that fit.
std::string paragraph(std::string_view text, int columns);

/// Returns "1,5 2,5 3,5 and 4 more".
std::string list_tiles(std::span<const Tile> tiles, std::size_t most);

using ghostwalk::name_of;
std::string_view name_of(Basis basis);
std::string_view name_of(Alert alert);

/// Returns a field that a spreadsheet shows as text, and never runs as a formula.
std::string text_field(std::string_view text);

}  // namespace ghostwalk::render
