#include <algorithm>
#include <sstream>

#include <gtest/gtest.h>
#include <png.h>

#include "analysis/long_run.hpp"
#include "draw/pictures.hpp"
#include "flags.hpp"
#include "report/maps/heat_scale.hpp"
#include "support/mazes.hpp"

namespace ghostwalk::render {
namespace {

using namespace test;

HeatReport report_on(const Level& level, const Frightened& walk) {
  HeatMap map{walk, value_of(long_run_shares({level.playfield, walk})), {}};
  const EvenWalk even = value_of(EvenWalk::on(level.playfield));
  map.summary = summarise(even, map.shares);
  return {.level = &level, .spell = as_flag, .maps = {map}, .even = even};
}

/// An image as libpng reads it back.
struct Decoded {
  explicit Decoded(const Drawing& drawing) {
    std::ostringstream out;
    rasterise(drawing).write_png(out);
    const std::string bytes = out.str();
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    EXPECT_TRUE(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()));
    width = png.width;
    pixels.resize(width * png.height);
    EXPECT_TRUE(png_image_finish_read(&png, nullptr, pixels.data(), 0, nullptr));
  }

  [[nodiscard]] std::size_t find(Colour colour) const {
    return static_cast<std::size_t>(std::find(pixels.begin(), pixels.end(), colour) -
                                    pixels.begin());
  }

  std::size_t width = 0;
  std::vector<Colour> pixels;
};

TEST(HeatPicture, ColoursEachTileByItsShareOverTheEvenWalks) {
  const Level level = built_in("classic");
  const HeatReport report = report_on(level, arcade_fright);
  const Decoded picture{heat_picture({&report, 1})};
  const std::size_t corner = picture.find(palette::wall);
  std::size_t side = 0;
  while (picture.pixels.at(corner + side * 28) == palette::wall) ++side;
  EXPECT_LT(picture.find(palette::ink), corner) << "the title";

  const HeatScale scale{{&report, 1}};
  for_each_open_tile(level.playfield.grid(), [&](Tile tile, std::size_t index) {
    const double heat =
        report.map().shares[index] / (level.playfield.grid().exits(tile).count() / 640.0);
    const std::size_t pixel = corner + side * (static_cast<std::size_t>(tile.y) * picture.width +
                                               static_cast<std::size_t>(tile.x));
    EXPECT_EQ(picture.pixels.at(pixel), HeatScale::colour_at(scale.position(heat)));
  });
}

TEST(HeatPicture, MarksTilesThatAreNeverVisited) {
  const Level level = built_in("classic");
  for (const Frightened walk : {arcade_fright, Frightened{index_draws, Turn::first}}) {
    const HeatReport report = report_on(level, walk);
    const Decoded picture{heat_picture({&report, 1})};
    EXPECT_EQ(std::count(picture.pixels.begin(), picture.pixels.end(), palette::never) > 10'000,
              walk.draws.cycles);
  }
}

TEST(MazePicture, ShowsWhatIsUnreachable) {
  const auto orange_pixels = [](const std::string& text) {
    const Level level = level_of(text);
    const Decoded picture{maze_picture({&level, 1})};
    return std::count(picture.pixels.begin(), picture.pixels.end(), palette::unreachable);
  };
  EXPECT_GT(orange_pixels("#..#.#"), orange_pixels("#..###"));
}

TEST(HeatScale, IsLogarithmicOnlyWhereTheRangeNeedsItAndCoversEveryTile) {
  const Level level = built_in("classic");
  for (const auto& [walk, is_logarithmic] : {std::pair{Frightened{}, false},
                                             {arcade_fright, false},
                                             {{{{1, 1, 97, 1}}, Turn::balanced}, true}}) {
    const HeatReport report = report_on(level, walk);
    const HeatScale scale{{&report, 1}};
    EXPECT_EQ(scale.is_logarithmic(), is_logarithmic);
    EXPECT_EQ(scale.position(1), 0);
    EXPECT_GE(scale.position(report.map().summary.least_heat), -1);
    EXPECT_LE(scale.position(report.map().summary.most_heat), 1);
    EXPECT_DOUBLE_EQ(scale.bar().ticks.front().position, 0);
    EXPECT_DOUBLE_EQ(scale.bar().ticks.back().position, 1);
  }
}

// Without red or green vision, what is left is lightness and the axis from blue to yellow.
TEST(HeatScale, ReadsWithoutRedAndGreen) {
  const auto lightness = [](Colour colour) {
    return 2 * colour.red + 7 * colour.green + colour.blue;
  };
  for (int step = 1; step <= 10; ++step) {
    for (const double side : {-0.1, 0.1}) {
      const Colour colour = HeatScale::colour_at(side * step);
      EXPECT_LT(lightness(colour), lightness(HeatScale::colour_at(side * (step - 1))));
      EXPECT_EQ(2 * colour.blue > colour.red + colour.green, side < 0);
    }
  }
}

}  // namespace
}  // namespace ghostwalk::render
