#include "commands/fix.hpp"

#include <utility>

#include "commands/check.hpp"
#include "commands/solve.hpp"

namespace ghostwalk::commands {

Options options_of(FixRequest& request) {
  FixOptions& wanted = request.options;
  Options options{ghost_option("Remove this ghost's escapes, in place of errors and hiding spots",
                               wanted.ghost),
                  flag_option("dead-ends", "Remove dead ends too", wanted.dead_ends),
                  flag_option("mirror", "Keep the maze's left-right symmetry", wanted.mirror),
                  effort_option(request.effort),
                  ignore_option(request.ignored),
                  memory_option(request)};
  add_cast_options(options, request);
  add_walk_options(options, request.overrides);
  add_maze_options(options, request);
  return options;
}

Result<render::FixReport> fix(const Level& level, const FixRequest& request, const Caller& caller) {
  FixOptions options = request.options;
  if (request.effort) options.effort = *request.effort;
  Result<fixing::Mending> mending =
      fixing::mend({level, request.overrides, request.opening(), options, request.ignored},
                   caller.work("Searching for a repair", request));
  if (!mending) return mending.error();
  return render::FixReport{*std::move(mending), std::move(options), caller.spell};
}

}  // namespace ghostwalk::commands
