#include "bindings/request.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "export/level_writer.hpp"
#include "flags.hpp"
#include "model/built_in.hpp"
#include "model/text.hpp"
#include "read/files.hpp"
#include "read/level_file.hpp"
#include "read/maze_file.hpp"
#include "report/json_parts.hpp"

namespace ghostwalk::bindings {
namespace {

constexpr std::string_view side_file_prefix = "file:";

/// Writes an option as a named argument. Without `joint`, the later words start with capitals.
std::string as_argument(const OptionValue& each, char joint, std::string_view equals) {
  std::string name = each.option;
  for (std::size_t dash = name.find('-'); dash != std::string::npos; dash = name.find('-')) {
    if (joint != '\0') {
      name[dash] = joint;
    } else {
      name.erase(dash, 1);
      name[dash] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[dash])));
    }
  }
  if (each.value.empty()) return name;
  const std::string quoted = render::line(each.value);
  return name.append(equals).append(quoted, 0, quoted.size() - 1);
}

constexpr auto spellings = std::to_array<Named<Spell>>({
    {"flags", as_flag},
    {"python",
     [](const OptionValue& each) {
       return as_argument({each.option == "from" ? "from_" : each.option, each.value}, '_', "=");
     }},
    {"javascript", [](const OptionValue& each) { return as_argument(each, '\0', ": "); }},
    {"csharp",
     [](const OptionValue& each) {
       return as_argument({"-" + each.option, each.value}, '\0', " = ");
     }},
});

const Error no_memory = out_of_memory();

Result<Maze> find_maze(const gwb_request& request, const ReadOptions& reading) {
  if (!request.maze_text) {
    const std::optional<Maze> maze = built_in_maze(request.maze);
    if (!maze) return option_value::is_not(request.maze, "one of " + list_names(built_in_levels));
    return read_built_in(*maze, reading);
  }
  const auto open = [&](const std::string& path) -> Result<std::string> {
    const auto file = request.side_files.find(path);
    if (file != request.side_files.end()) return file->second;
    request.missing_files.insert(path);
    return Error{ErrorCode::unreadable,
                 "there is no such file. Put it there, as seen from the folder of the file that "
                 "names it, or give it among the side files."};
  };
  return read_maze(*request.maze_text, request.maze, reading, open);
}

void fail(gwb_request& request, Error error) {
  if (error.file.empty() && error.option.empty()) error.file = request.maze;
  request.outputs["message"] = [error, spell = request.spell] {
    return printable(describe(error, spell));
  };
  request.outputs["error"] = [error, spell = request.spell] {
    render::Json object = render::to_json(error, spell);
    if (!error.option.empty()) object["option"] = error.option;
    for (std::size_t i = 0; i < error.readings.size(); ++i) {
      object["readings"][i]["fields"] = render::to_json(error.readings[i].options);
    }
    return render::line(object);
  };
}

}  // namespace

commands::Options game_options(commands::LevelRequest& request) {
  commands::Options options{commands::players_option(request.overrides)};
  add_cast_options(options, request);
  add_walk_options(options, request.overrides);
  add_maze_options(options, request);
  return options;
}

}  // namespace ghostwalk::bindings

using namespace ghostwalk;

std::optional<Error> gwb_request::set_all(const commands::Options& known) const {
  for (const auto& [name, value] : options) {
    if (std::optional<Error> error = set(known, name, value)) return error;
  }
  return std::nullopt;
}

Result<Level> gwb_request::level(const ReadOptions& reading) const {
#ifdef GHOSTWALK_HAS_DISK
  if (!maze_text) return load_level(maze, reading);
#endif
  Result<Maze> found = bindings::find_maze(*this, reading);
  return found ? make_level(maze, *std::move(found)) : found.error();
}

bool gwb_request::attempt(const std::function<std::optional<Error>()>& job) {
  outputs.clear();
  missing_files.clear();
  const auto error = is_incomplete ? bindings::no_memory
                                   : bindings::unless_out_of_memory<std::optional<Error>>(
                                         bindings::no_memory, job);
  if (error) outputs.clear();
  if (error) bindings::fail(*this, *error);
  outputs["missing-files"] = [this] {
    std::string paths;
    for (const std::string& path : missing_files) paths.append(path) += '\0';
    return paths;
  };
  return !error;
}

gwb_request* gwb_request_new() {
  return new gwb_request{};
}

void gwb_request_free(gwb_request* request) {
  delete request;
}

void gwb_request_add(gwb_request* request, const char* name, const char* value, size_t bytes) {
  const std::string_view field = name;
  const bool is_added = bindings::unless_out_of_memory<bool>(false, [&] {
    std::string text{value, value + bytes};
    if (field == "maze") {
      request->maze = std::move(text);
    } else if (field == "maze-text") {
      request->maze_text = std::move(text);
    } else if (field == "spelling") {
      request->spell = find_named(text, bindings::spellings).value_or(as_flag);
    } else if (field.starts_with(bindings::side_file_prefix)) {
      request->side_files[name + bindings::side_file_prefix.size()] = std::move(text);
    } else {
      request->options.push_back({name, std::move(text)});
    }
    return true;
  });
  request->is_incomplete = request->is_incomplete || !is_added;
}

const char* gwb_request_output(gwb_request* request, const char* name, size_t* bytes) {
  auto made = bindings::unless_out_of_memory<Result<std::string>>(bindings::no_memory, [&] {
    const auto output = request->outputs.find(name);
    if (output != request->outputs.end()) return output->second();
    return Result<std::string>{
        Error{ErrorCode::bad_argument, "there is no output '" + std::string{name} + "' here."}};
  });
  if (!made) {
    bindings::fail(*request, made.error());
    return nullptr;
  }
  request->last_output = *std::move(made);
  *bytes = request->last_output.size();
  return request->last_output.c_str();
}

bool gwb_request_read(gwb_request* request) {
  return request->attempt([&]() -> std::optional<Error> {
    commands::LevelRequest wanted;
    if (std::optional<Error> error = request->set_all(bindings::game_options(wanted))) return error;
    Result<Level> read = request->level(wanted.reading);
    if (!read) return read.error();
    const auto level = std::make_shared<const Level>(*std::move(read));
    request->outputs["drawing"] = [level] { return write_text_grid(*level); };
    request->outputs["level"] = [level] {
      return level_file_as_json(write_open_level_file(*level));
    };
    return std::nullopt;
  });
}
