#include "commands/pictures.hpp"

#ifdef __wasi__

namespace ghostwalk::commands {

std::optional<Error> missing_library(std::string_view extension) {
  // A page has an SVG in it, and an SVG has its tiles as a PNG.
  constexpr auto libraries = std::to_array<Named<std::string_view>>(
      {{".png", "libpng"}, {".svg", "libpng"}, {".html", "libpng"}, {".gif", "giflib"}});
  const std::optional<std::string_view> library = find_named(extension, libraries);
  if (!library) return std::nullopt;
  return Error{ErrorCode::bad_argument,
               "a " + std::string{extension} + " file needs the native library " +
                   std::string{*library} +
                   ", which WebAssembly does not have. Use the native program, or the Python "
                   "package."};
}

}  // namespace ghostwalk::commands

#else

#include "draw/film.hpp"
#include "draw/fix_picture.hpp"
#include "draw/pictures.hpp"
#include "draw/rate_picture.hpp"
#include "draw/route_picture.hpp"

namespace ghostwalk::commands {
namespace {

std::optional<Error> write_still(const Picture& picture, const render::Drawing& drawing) {
  if (picture.extension == ".png") {
    render::rasterise(drawing).write_png(picture.out);
  } else if (picture.extension == ".svg") {
    render::write_svg(drawing, picture.out);
  } else {
    // The page has the picture in place of the text's maps.
    render::write_html(drawing, picture.job.text({.shows_maps = false}) + "\n", picture.out);
  }
  return std::nullopt;
}

std::optional<Error> write_game(const Picture& picture, const render::RunReport& report) {
  render::write_run_gif(*report.level, report.run, report.game.frames, picture.out);
  return std::nullopt;
}

}  // namespace

std::optional<Error> missing_library(std::string_view /*extension*/) {
  return std::nullopt;
}

std::optional<Error> write_picture(const Picture& picture, std::span<const CheckReport> reports,
                                   const CheckRequest& /*request*/) {
  if (picture.extension != ".gif") return write_still(picture, render::check_picture(reports));
  render::write_witness_gif(reports.front(), picture.out);
  return std::nullopt;
}

std::optional<Error> write_picture(const Picture& picture,
                                   std::span<const render::FixReport> reports,
                                   const FixRequest& /*request*/) {
  return write_still(picture, render::repair_picture(reports.front()));
}

std::optional<Error> write_picture(const Picture& picture,
                                   std::span<const render::HeatReport> reports,
                                   const HeatRequest& request) {
  if (picture.extension != ".gif") return write_still(picture, render::heat_picture(reports));
  if (reports.front().watch) {
    render::write_patrol_gif(reports.front(), picture.out);
    return std::nullopt;
  }
  const Level& level = *reports.front().level;
  render::Film film{picture.out, level, *request.steps, 1, render::most_step_frames};
  const auto watch = [&](std::uint64_t step, const std::function<Shares()>& shares) {
    if (film.shows(step)) film.add(shares(), step);
  };
  if (const auto error = follow_heat(level, request, watch)) return blame(level.name, *error);
  film.finish();
  return std::nullopt;
}

std::optional<Error> write_picture(const Picture& picture, std::span<const InfoReport> /*reports*/,
                                   const InfoRequest& /*request*/) {
  return write_still(picture, render::maze_picture(picture.job.levels));
}

std::optional<Error> write_picture(const Picture& picture,
                                   std::span<const render::RateReport> reports,
                                   const RateRequest& /*request*/) {
  return write_still(picture, render::deaths_picture(reports));
}

std::optional<Error> write_picture(const Picture& picture,
                                   std::span<const render::RunReport> reports,
                                   const RunRequest& /*request*/) {
  return write_game(picture, reports.front());
}

std::optional<Error> write_picture(const Picture& picture,
                                   std::span<const render::SolveReport> reports,
                                   const SolveRequest& /*request*/) {
  return picture.extension == ".gif" ? write_game(picture, reports.front().replay)
                                     : write_still(picture, render::route_picture(reports));
}

}  // namespace ghostwalk::commands

#endif
