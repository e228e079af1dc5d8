// The commands as the packages call them, beside the program.
#include <cmath>
#include <cstring>
#include <memory>
#include <numeric>
#include <set>

#include <nlohmann/json.hpp>

#include "bindings/bindings.h"
#include "model/text.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace ghostwalk::test {
namespace {

using CommandFields = std::vector<std::pair<std::string, std::string>>;

class CommandCall {
 public:
  explicit CommandCall(const std::string& command, const CommandFields& fields = {},
                       gwb_progress* progress = nullptr) {
    for (const auto& [name, value] : fields) {
      gwb_request_add(request_.get(), name.c_str(), value.data(), value.size());
    }
    is_done = gwb_request_run(request_.get(), command.c_str(), progress);
  }

  [[nodiscard]] std::optional<std::string> output(const std::string& name) const {
    std::size_t bytes = 0;
    const char* const start = gwb_request_output(request_.get(), name.c_str(), &bytes);
    return start == nullptr ? std::nullopt : std::optional{std::string(start, bytes)};
  }

  [[nodiscard]] nlohmann::json json(const std::string& name = "json") const {
    return nlohmann::json::parse(output(name).value());
  }

  [[nodiscard]] std::vector<double> map(const std::string& name) const {
    const std::string bytes = output("map:" + name).value();
    std::vector<double> values(bytes.size() / sizeof(double));
    std::memcpy(values.data(), bytes.data(), bytes.size());
    return values;
  }

  /// Adds up the tiles that have a value.
  [[nodiscard]] double sum(const std::string& name) const {
    const std::vector<double> values = map(name);
    return std::accumulate(values.begin(), values.end(), 0.0, [](double all, double one) {
      return std::isnan(one) ? all : all + one;
    });
  }

  bool is_done = false;

 private:
  std::unique_ptr<gwb_request, void (*)(gwb_request*)> request_{gwb_request_new(),
                                                                gwb_request_free};
};

/// Returns quick options with which a command has every one of its files.
CommandFields quick_fields(const std::string& command) {
  const std::map<std::string, CommandFields> own{
      {"check", {{"ghost", "blinky"}}}, {"export", {{"to", "toml"}}},
      {"fix", {{"dead-ends", ""}}},     {"heat", {{"rng", "arcade"}, {"steps", "3"}}},
      {"rate", {{"games", "2"}}},       {"run", {{"frames", "20"}}},
      {"solve", {{"to", "1,1"}}}};
  CommandFields fields = own.contains(command) ? own.at(command) : CommandFields{};
  if (command != "rng") fields.emplace_back("maze", "pocket");
  return fields;
}

using PackageCommands = Program;

TEST_F(PackageCommands, GiveTheProgramsTextJsonFilesAndStatus) {
  const nlohmann::json commands = CommandCall{"describe"}.json()["commands"];
  ASSERT_EQ(commands.size(), 9U);
  for (const nlohmann::json& command : commands) {
    const std::string name = command["name"];
    std::string line = "ghostwalk " + name;
    for (const auto& [field, value] : quick_fields(name)) {
      line.append(field == "maze" ? "" : " --" + field).append(" ").append(value);
    }
    const std::vector<std::string> kinds =
        name == "export" ? nlohmann::json{".toml"} : command["files"];
    const CommandCall call{name, quick_fields(name)};
    ASSERT_TRUE(call.is_done) << *call.output("message");
    if (name == "export") {
      EXPECT_EQ(call.output("text"), output_of(line));
    }
    for (const std::string& kind : kinds) line += " -o out" + kind;
    const Outcome outcome = shell(line);
    EXPECT_EQ(call.output("status"), std::to_string(outcome.status)) << line << outcome.err;
    for (const std::string& kind : kinds) {
      EXPECT_TRUE(call.output(kind) == read("out" + kind)) << name << kind;
    }
    if (name == "export") continue;
    EXPECT_EQ(call.output("text"), outcome.out);
    EXPECT_EQ(call.output("json"), read("out.json"));
  }
}

TEST_F(PackageCommands, ListAnExportsFiles) {
  const CommandCall call{"export", {{"maze", "recipe"}, {"to", "c64"}}};
  ASSERT_EQ(shell("ghostwalk export recipe --to c64 -o game").status, 0);
  const std::vector<std::string> names = call.json()["files"];
  EXPECT_EQ(std::to_string(names.size()) + "\n", output_of("find game -type f | wc -l"));
  for (const std::string& name : names) EXPECT_EQ(call.output(name), read("game/" + name));
}

TEST_F(PackageCommands, RefuseAFileThatTheirOptionsCannotGiveAndKeepTheRest) {
  const CommandCall call{"heat", {{"spelling", "python"}}};
  EXPECT_FALSE(call.output(".gif"));
  EXPECT_TRUE(contains(*call.output("message"), R"(Give steps="N" or watch)"));
  EXPECT_TRUE(call.output(".csv"));
  EXPECT_FALSE(CommandCall{"warmth"}.is_done);
}

TEST(PackageMaps, OfHeatAreRowByRowForEachVariant) {
  const CommandCall call{"heat", {{"compare", ""}}};
  const auto expect_hottest = [&](const std::string& name, const nlohmann::json& report) {
    const nlohmann::json& spot = report["hottest"];
    ASSERT_EQ(call.map(name).size(), 28U * 31U);
    EXPECT_EQ(call.map(name)[spot["y"].get<std::size_t>() * 28 + spot["x"].get<std::size_t>()],
              spot["share"].get<double>());
    EXPECT_NEAR(call.sum(name), 1, 1e-12);
  };
  const nlohmann::json report = call.json();
  expect_hottest("shares", report);
  for (std::size_t i = 0; i < 25; ++i) {
    expect_hottest("shares:" + std::to_string(i), report["variants"].at(i));
  }
  EXPECT_FALSE(call.output("map:shares:25"));
}

TEST(PackageMaps, OfALoneGhostHoldWhatItsCsvDoes) {
  const CommandCall call{"check", {{"maze", "pocket"}, {"ghost", "clyde"}, {"ghost", "blinky"}}};
  const std::size_t width = call.json()["maze"]["width"];
  const std::vector<CsvRow> rows = parse_csv(*call.output(".csv"));
  ASSERT_FALSE(rows.empty());
  for (const CsvRow& row : rows) {
    const std::string layer = row.at("ghost") == "clyde" ? ":0" : ":1";
    const std::size_t tile = std::stoul(row.at("y")) * width + std::stoul(row.at("x"));
    EXPECT_EQ(call.map("escapes" + layer)[tile], number(row.at("escapes")));
    EXPECT_EQ(call.map("worst-chance" + layer)[tile], number(row.at("worst_chance")));
    const double steps = call.map("mean-steps" + layer)[tile];
    EXPECT_TRUE(row.at("mean_steps").empty() ? std::isnan(steps)
                                             : steps == number(row.at("mean_steps")));
  }
  EXPECT_TRUE(std::isnan(call.map("escapes").front()));
  EXPECT_FALSE(call.output("map:hiding"));
}

TEST(PackageMaps, OfTheCastShowWhereAPlayerIsSafe) {
  const CommandFields lazy{{"maze", "pocket"}, {"ghosts", "clyde"}, {"patience", "0"}};
  EXPECT_GT(CommandCall("check", lazy).sum("hiding"), 0);

  const CommandCall call{"check", {{"maze", "pocket"}, {"standing", ""}}};
  const std::size_t width = call.json()["maze"]["width"];
  std::map<std::size_t, double> latest;
  for (const CsvRow& row : parse_csv(*call.output(".csv"))) {
    double& frame = latest[std::stoul(row.at("y")) * width + std::stoul(row.at("x"))];
    frame = std::max(frame, number(row.at("caught_frame")));
  }
  ASSERT_FALSE(latest.empty());
  for (const auto& [tile, frame] : latest) EXPECT_EQ(call.map("caught-frame")[tile], frame);
}

TEST(PackageMaps, OfTheOtherCommandsAddUpToTheirReports) {
  EXPECT_EQ(CommandCall{"info"}.sum("playfield"), 300);
  const CommandCall run{"run", {{"frames", "200"}}};
  EXPECT_EQ(run.sum("items"), run.json()["items_left"].get<double>());

  const CommandCall rate{"rate", {{"games", "3"}}};
  double deaths = 0;
  for (const CsvRow& row : parse_csv(*rate.output(".csv"))) deaths += number(row.at("deaths"));
  EXPECT_GT(deaths, 0);
  EXPECT_EQ(rate.sum("deaths"), deaths);

  const CommandFields corridor{{"maze", "a.txt"},
                               {"maze-text", "#########\n#G....P.#\n#.#######\n#########\n"}};
  CommandFields to_the_end = corridor;
  to_the_end.emplace_back("to", "7,1");
  const std::vector<double> visits = CommandCall{"solve", to_the_end}.map("visits");
  EXPECT_EQ(std::vector(visits.begin() + 14, visits.begin() + 18),
            (std::vector{0.0, 1.0, 1.0, 0.0}));

  const CommandCall fix{"fix",
                        {{"maze", "a.txt"},
                         {"maze-text", "#######\n#P...G#\n#.###.#\n#.#...#\n#######\n"},
                         {"dead-ends", ""}}};
  const CommandCall mended{"info", {{"maze", "a.toml"}, {"maze-text", *fix.output(".toml")}}};
  EXPECT_EQ(fix.sum("playfield"), 12);
  EXPECT_EQ(fix.map("playfield"), mended.map("playfield"));
}

TEST(PackageProgress, CancelsEveryCommand) {
  const nlohmann::json commands = CommandCall{"describe"}.json()["commands"];
  for (const nlohmann::json& command : commands) {
    const CommandCall call{command["name"], quick_fields(command["name"]),
                           [](const char*, double) { return false; }};
    EXPECT_EQ(call.json("error")["id"], "cancelled");
    EXPECT_FALSE(call.output("json"));
  }
}

TEST(PackageProgress, StopsLongWorkPartWay) {
  const std::vector<std::pair<std::string, CommandFields>> long_work{
      {"check", {{"standing", ""}}},
      {"fix", {{"ghost", "blinky"}, {"effort", "1000"}}},
      {"heat", {{"steps", "1000000"}}},
      {"rate", {{"games", "1000000"}}},
      {"run", {{"maze", "recipe"}, {"frames", "10000000"}}},
      {"solve", {{"effort", "1000"}}}};
  static double last = 0;
  for (const auto& [command, fields] : long_work) {
    const CommandCall call{command, fields,
                           [](const char*, double fraction) { return (last = fraction) == 0; }};
    EXPECT_EQ(call.json("error")["id"], "cancelled") << command;
    EXPECT_TRUE(last > 0 && last < 1) << command << " " << last;
  }
}

/// The reader lists a table's keys when it meets one that it does not know.
std::set<std::string> keys_that_are_read(const std::string& table, const std::string& form) {
  const std::string heading = form == "tables" ? "[[" + table + "]]" : "[" + table + "]";
  const std::string maze = "text = '''\n#####\n#P.G#\n#####\n'''\n";
  std::string level = "format = 2\n" + (table.empty() ? "" : heading) + "\nzzzzzz = 1\n";
  level += table == "maze" ? maze : "[maze]\n" + maze;
  const std::string message =
      CommandCall{"info", {{"maze", "a.toml"}, {"maze-text", level}}}.json("error")["message"];
  const std::string list = message.substr(message.find("The keys are ") + 13);
  const std::vector<std::string_view> keys = split_list({list.data(), list.size() - 1});
  return {keys.begin(), keys.end()};
}

TEST(Describe, HasEveryTableAndKeyThatTheReaderTakes) {
  const nlohmann::json tables = CommandCall{"describe"}.json()["level"];
  ASSERT_EQ(tables.at(0)["name"], "");
  for (const nlohmann::json& table : tables) {
    std::set<std::string> described;
    for (const nlohmann::json& key : table["keys"]) described.insert(key["name"]);
    for (std::size_t i = 1; &table == &tables.front() && i < tables.size(); ++i) {
      described.insert(tables[i]["name"]);
    }
    EXPECT_EQ(described, keys_that_are_read(table["name"], table["form"])) << table["name"];
  }
}

TEST(Describe, OffersOnlyChoicesThatAreTaken) {
  const nlohmann::json commands = CommandCall{"describe"}.json()["commands"];
  int tried = 0;
  for (const nlohmann::json& command : commands) {
    for (const nlohmann::json& option : command["options"]) {
      EXPECT_EQ(option["type"] == "flag", option["value_name"].get<std::string>().empty())
          << option;
      for (const nlohmann::json& choice : option["choices"]) {
        const CommandCall call{
            command["name"], {{option["name"], choice}}, [](const char*, double) { return false; }};
        EXPECT_EQ(call.json("error")["id"], "cancelled") << *call.output("message");
        ++tried;
      }
    }
  }
  EXPECT_GT(tried, 0);
}

}  // namespace
}  // namespace ghostwalk::test
