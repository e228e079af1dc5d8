#include "draw/fix_picture.hpp"

#include <array>

#include "draw/sheet.hpp"

namespace ghostwalk::render {

Drawing repair_picture(const FixReport& report) {
  const fixing::Mending& mending = report.mending;
  const auto figure = [&](const char* caption, const fixing::Checked& checked,
                          const std::vector<Passage>& passages) {
    const auto paint = [&checked, overlay = repair_overlay(checked, passages)](int side) {
      Mosaic mosaic = bare_mosaic(*checked.level, side);
      overlay.stamp(mosaic, side);
      return mosaic;
    };
    return Figure{checked.level.get(), caption, describe_counts(report, checked), paint};
  };
  const std::array figures{figure("Before", mending.before, {}),
                           figure("After", mending.after, mending.repair.passages)};
  return draw(Sheet{"Repair of " + short_name(report.level()),
                    describe_repair(mending.repair),
                    figures,
                    {.swatches = {{"fault", palette::error}, {"new passage", palette::ghost}}}});
}

}  // namespace ghostwalk::render
