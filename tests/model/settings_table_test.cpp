#include <cstdlib>
#include <regex>

#include "export/c_header.hpp"
#include "export/level_writer.hpp"
#include "model/c_structs.hpp"
#include "model/settings.hpp"
#include "read/level_file.hpp"
#include "support/files.hpp"
#include "support/mazes.hpp"
#include "support/program.hpp"

namespace ghostwalk::test {
namespace {

/// Converts to any field. It leaves out functions, or a Behaviour could be made of it in two ways.
struct AnyField {
  template <class T>
  requires(!std::is_function_v<std::remove_pointer_t<T>>) operator T() const { std::abort(); }
};

template <class Struct, class... Fields>
constexpr std::size_t count_fields() {
  if constexpr (requires { Struct{Fields{}..., AnyField{}}; }) {
    return count_fields<Struct, Fields..., AnyField>();
  }
  return sizeof...(Fields);
}

template <class Own>
std::vector<std::string> keys_of() {
  std::vector<std::string> keys;
  const Own own{};
  for_each_setting([&](const char* key, const auto&) { keys.emplace_back(key); }, own);
  return keys;
}

TEST(SettingsTable, HasAKeyForEveryFieldOfTheRuntimesStructs) {
  // The cast, the stages and the ROM are not settings, and `aiming` and `fright` are groups of
  // them. A file has `fright_flees` as a word.
  EXPECT_EQ(keys_of<Rules>().size(),
            count_fields<Rules>() - 6 + count_fields<Aiming>() + count_fields<Frightened>());
  // A level file names a built-in ghost, which gives its name, target, rule, `reads_distances` and
  // context. Its start has two keys of its own, and its routine and route have none in the table.
  EXPECT_EQ(keys_of<Character>().size(), count_fields<Character>() - 8);
  EXPECT_EQ(keys_of<Stage>().size(), count_fields<Stage>() - 1 + Stage{}.speeds.size());
  EXPECT_EQ(keys_of<House>().size(), count_fields<House>());
}

TEST(SettingsTable, EveryKeyIsInTheDocs) {
  const std::string docs =
      read_text(data_file("../../docs/rules.md")) + read_text(data_file("../../docs/levels.md"));
  for (const auto& keys :
       {keys_of<Rules>(), keys_of<Character>(), keys_of<Stage>(), keys_of<House>()}) {
    for (const std::string& key : keys) {
      EXPECT_TRUE(contains(docs, "`" + key + "`") || contains(docs, "." + key + "`")) << key;
    }
  }
}

TEST(SettingsTable, AnExportedHeaderSetsEveryFieldOfTheCStructsInOrder) {
  const std::string api = read_text(data_file("../../include/ghostwalk/ghostwalk.h"));
  const std::string header = render::c_header(Scenario{built_in("pocket")}.setup(), {}, "pocket");
  const std::regex field{R"(\n  \w[\w *]* (\w+)(\[\d+\])?;)"};
  for (const std::string name : {"gw_rules", "gw_character", "gw_stage", "gw_house", "gw_board"}) {
    const std::size_t start = api.find("typedef struct " + name + " {");
    const std::string body = api.substr(start, api.find("} " + name + ";") - start);
    std::size_t place = 0;
    for (std::sregex_iterator it{body.begin(), body.end(), field}, end; it != end; ++it) {
      place = header.find(" ." + it->str(1) + " = ", place);
      ASSERT_NE(place, std::string::npos) << name << "." << it->str(1);
    }
    EXPECT_GT(place, 0U) << name;
  }
}

template <class T>
void change(T& value) {
  if constexpr (std::is_scalar_v<T>) {
    value = static_cast<T>(value == T{}
                               ? 1
                               : static_cast<int>(value) +
                                     (std::is_integral_v<T> && !std::is_same_v<T, bool> ? 1 : -1));
  } else if constexpr (std::is_same_v<T, Speed>) {
    value = tiles_per_second(3);
  } else if constexpr (std::is_same_v<T, Draws>) {
    value = index_draws;
  } else if constexpr (std::is_same_v<T, Tile>) {
    value = {1, 3};
  } else if constexpr (std::is_same_v<T, Phase>) {
    ++value.frames;
  } else {
    change(value[0]);
  }
}

/// Changes each setting in turn of the struct that `part(settings)` returns.
template <class Part>
void expect_each_change_to_be_kept(Part part) {
  Level level = built_in("pocket");
  const LevelSettings usual{.cast = {blinky},
                            .stages = {fair_rules.stages[0]},
                            .house = Scenario{level}.setup().board.house};
  const auto exports = [&](const LevelSettings& settings) {
    level.maze.settings = std::make_shared<const LevelSettings>(settings);
    const Scenario scenario{level};
    return std::pair{write_level_file(level, scenario),
                     render::c_header(scenario.setup(), {}, "x")};
  };
  using Own = std::remove_cvref_t<decltype(part(usual))>;
  for (const std::string& changed_key : keys_of<Own>()) {
    LevelSettings settings = usual;
    for_each_setting(
        [&](const char* key, auto& value) { key == changed_key ? change(value) : void(); },
        part(settings));
    const auto [file, header] = exports(settings);
    EXPECT_NE(header, exports(usual).second) << changed_key;

    const Maze read_back = value_of(read_level_file(file, {}, {}));
    const Own through_c = capi::converted<Own>(capi::converted<CStruct<Own>>(part(settings)));
    const auto compare = [&](const char* key, auto before, auto after, auto from_file,
                             auto from_c) {
      EXPECT_EQ(before != after, key == changed_key) << key << " with " << changed_key;
      EXPECT_TRUE(from_file == after && from_c == after) << key << " with " << changed_key;
    };
    for_each_setting(compare, part(usual), part(settings), part(*read_back.settings), through_c);
  }
}

TEST(SettingsTable, EachSettingAloneReachesALevelFileTheCStructsAndAHeader) {
  expect_each_change_to_be_kept([](auto& settings) -> auto& { return settings.rules; });
  expect_each_change_to_be_kept([](auto& settings) -> auto& { return settings.cast.at(0); });
  expect_each_change_to_be_kept([](auto& settings) -> auto& { return settings.stages.at(0); });
  expect_each_change_to_be_kept([](auto& settings) -> auto& { return settings.house.value(); });
}

}  // namespace
}  // namespace ghostwalk::test
