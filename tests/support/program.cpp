#include "support/program.hpp"

#include <cstdlib>
#include <fstream>

#include <fmt/format.h>
#include <sys/wait.h>

#include "support/files.hpp"

namespace ghostwalk::test {

namespace fs = std::filesystem;

void Program::SetUp() {
  std::string name = fs::temp_directory_path() / "ghostwalk-test-XXXXXX";
  ASSERT_NE(mkdtemp(name.data()), nullptr);
  scratch_ = name;
  fs::create_directory(scratch_ / "work");
}

void Program::TearDown() {
  fs::remove_all(scratch_);
}

Outcome Program::shell(const std::string& command) const {
  const std::string line =
      fmt::format(R"(cd '{}/work' && PATH='{}':"$PATH" && ({}) </dev/null >../out 2>../err)",
                  scratch_.string(), fs::path{GHOSTWALK_PROGRAM}.parent_path().string(), command);
  const int status = std::system(line.c_str());
  return {WEXITSTATUS(status), read_text(scratch_ / "out"), read_text(scratch_ / "err")};
}

std::string Program::output_of(const std::string& command) const {
  const Outcome outcome = shell(command);
  EXPECT_EQ(outcome.status, 0) << command;
  EXPECT_EQ(outcome.err, "") << command;
  return outcome.out;
}

testing::AssertionResult Program::refuses(const std::string& command,
                                          const std::string& words) const {
  const Outcome outcome = shell(command);
  if (outcome.status == 2 && outcome.out.empty() && contains(outcome.err, words)) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << command << " gave " << outcome.status << ": " << outcome.out << outcome.err;
}

void Program::write(const std::string& name, const std::string& content) const {
  std::ofstream{scratch_ / "work" / name, std::ios::binary} << content;
}

std::string Program::read(const std::string& name) const {
  return read_text(scratch_ / "work" / name);
}

std::set<std::string> Program::files() const {
  std::set<std::string> names;
  for (const auto& entry : fs::directory_iterator{scratch_ / "work"}) {
    names.insert(entry.path().filename());
  }
  return names;
}

bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

}  // namespace ghostwalk::test
