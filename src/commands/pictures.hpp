// The commands' pictures. They need native libraries, so WebAssembly has only their refusal.
#pragma once

#include <span>

#include "commands/check.hpp"
#include "commands/fix.hpp"
#include "commands/heat.hpp"
#include "commands/info.hpp"
#include "commands/rate.hpp"
#include "commands/solve.hpp"

namespace ghostwalk::commands {

struct Picture {
  std::string_view extension;
  std::ostream& out;
  const Job& job;
};

/// Returns an error if this build cannot write that kind of file.
std::optional<Error> missing_library(std::string_view extension);

#ifdef __wasi__
std::optional<Error> write_picture(const Picture& picture, const auto&, const auto&) {
  return missing_library(picture.extension);
}
#else
std::optional<Error> write_picture(const Picture& picture, std::span<const CheckReport> reports,
                                   const CheckRequest& request);
std::optional<Error> write_picture(const Picture& picture,
                                   std::span<const render::FixReport> reports,
                                   const FixRequest& request);
std::optional<Error> write_picture(const Picture& picture,
                                   std::span<const render::HeatReport> reports,
                                   const HeatRequest& request);
std::optional<Error> write_picture(const Picture& picture, std::span<const InfoReport> reports,
                                   const InfoRequest& request);
std::optional<Error> write_picture(const Picture& picture,
                                   std::span<const render::RateReport> reports,
                                   const RateRequest& request);
std::optional<Error> write_picture(const Picture& picture,
                                   std::span<const render::RunReport> reports,
                                   const RunRequest& request);
std::optional<Error> write_picture(const Picture& picture,
                                   std::span<const render::SolveReport> reports,
                                   const SolveRequest& request);
#endif

}  // namespace ghostwalk::commands
