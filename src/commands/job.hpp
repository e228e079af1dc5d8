// One use of a command, whichever it is: its options, then its mazes, then its outputs.
#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "commands/caller.hpp"
#include "report/maps/terminal.hpp"
#include "report/maps/tile_values.hpp"

namespace ghostwalk::commands {

using Writer = std::function<std::optional<Error>(std::ostream&)>;

struct OutputFile {
  std::string name;  ///< An extension with its dot, or a path within a project.
  Writer write;
};

/// A number for each tile of the first maze.
struct OutputMap {
  std::string name;
  std::string help;
  std::function<render::TileValues(std::size_t layer)> make;

  /// It has none if the options did not ask for it.
  std::function<std::size_t()> layers = [] { return std::size_t{1}; };
  std::string each{};  ///< The list in the JSON that has an item for each layer, if there is one.
  std::function<std::size_t()> main_layer = [] { return std::size_t{0}; };
};

/// What a front end will ask of a job.
struct Plan {
  Spell spell = nullptr;
  std::vector<std::string> mazes{};       ///< As the user named them.
  std::vector<std::string> maze_words{};  ///< As a command in a report should name them.
  std::vector<std::string> extensions{};  ///< Those of the files that are wanted.
  bool is_for_programs = false;           ///< The text is not wanted.

  /// The first maze's file, from the folder of the outputs. It is empty if there is none.
  std::string source{};

  [[nodiscard]] bool has(std::string_view extension) const {
    return std::find(extensions.begin(), extensions.end(), extension) != extensions.end();
  }

  /// Refuses several mazes, for the reason given.
  [[nodiscard]] std::optional<Error> insist_on_one_maze(std::string_view reason) const;
};

/// A front end sets the options, and then calls `prepare`, adds the levels and calls `run`. After
/// that it may ask for any output.
class Job {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  virtual ~Job() = default;

  /// Refuses a plan that the command or this build cannot meet. It is quick.
  std::optional<Error> prepare(const Plan& plan);

  [[nodiscard]] virtual ReadOptions reading() const = 0;

  /// An error names the level at fault as its file.
  virtual std::optional<Error> run(const Caller& caller) = 0;

  [[nodiscard]] virtual std::string json() const = 0;
  [[nodiscard]] virtual std::string text(const render::Terminal& terminal) const = 0;

  /// Returns whether a script should take the result as a failure, as when there is no route.
  [[nodiscard]] virtual bool has_fault() const { return false; }

  /// Does some of the job's work on as many threads as its options allow.
  void on_threads(const std::function<void()>& work) const;

  /// Returns null if there is no such file.
  [[nodiscard]] const OutputFile* file(std::string_view name) const;

  Options options;
  std::optional<unsigned> threads;
  std::vector<Level> levels;
  std::vector<OutputFile> files;
  std::vector<OutputMap> maps;
  std::vector<std::string> notes;  ///< What the files leave out, in sentences.

 protected:
  virtual std::optional<Error> adopt(const Plan& /*plan*/) { return std::nullopt; }

  /// Returns an output whose writer cannot fail.
  template <class Write>
  static OutputFile plain_file(std::string name, Write write) {
    return {std::move(name), [write](std::ostream& out) -> std::optional<Error> {
              write(out);
              return std::nullopt;
            }};
  }

  OutputFile json_file() {
    return plain_file(".json", [this](std::ostream& out) { out << json(); });
  }
};

inline Error blame(std::string file, Error error) {
  error.file = std::move(file);
  return error;
}

}  // namespace ghostwalk::commands
