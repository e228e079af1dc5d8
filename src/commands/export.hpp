// The export command: a level or its chain, in a form for other programs.
#pragma once

#include <array>
#include <map>
#include <ostream>

#include "commands/job.hpp"
#include "export/c64/project.hpp"

namespace ghostwalk::commands {

enum class Form : std::uint8_t { text, toml, c, c64, prism, drn };

inline constexpr std::array<Named<Form>, 6> form_names{{{"text", Form::text},
                                                        {"toml", Form::toml},
                                                        {"c", Form::c},
                                                        {"c64", Form::c64},
                                                        {"prism", Form::prism},
                                                        {"drn", Form::drn}}};

/// The extension of each form's main file.
inline constexpr std::array<Named<Form>, 5> form_extensions{{{".txt", Form::text},
                                                             {".toml", Form::toml},
                                                             {".h", Form::c},
                                                             {".tra", Form::prism},
                                                             {".drn", Form::drn}}};

/// A C64 project has the library in this folder, and the game beside it.
inline constexpr std::string_view c64_library_folder = "ghostwalk";

struct ExportRequest : LevelRequest {
  std::optional<Form> form{};
  std::string identifier = "level";  ///< What C and the C64 call it.
  bool links = false;
  std::string
      source{};  ///< The maze's file, from the folder of the export. It is empty if there is none.

  // These are for a chain.
  std::optional<std::string> ghost{};
  std::optional<PlayerPlace> player{};
  Starts starts{};
};

struct Export {
  /// Writers by extension. They view the level, and a chain may be too large to hold as text.
  std::map<std::string, std::function<void(std::ostream&)>> files{};

  render::c64::Project project{};    ///< For the C64, in place of those.
  std::vector<std::string> notes{};  ///< What the form leaves out, in sentences.
};

Options options_of(ExportRequest& request);
Result<Export> export_level(const Level& level, const ExportRequest& request, const Caller& caller);

std::unique_ptr<Job> export_job();

}  // namespace ghostwalk::commands
