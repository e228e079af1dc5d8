// Runs the real program in a scratch folder.
#pragma once

#include <filesystem>
#include <set>
#include <string>

#include <gtest/gtest.h>

namespace ghostwalk::test {

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

class Program : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  /// A shell command, in which `ghostwalk` is the program under test.
  [[nodiscard]] Outcome shell(const std::string& command) const;

  /// Its standard output. It must succeed, and print no message.
  [[nodiscard]] std::string output_of(const std::string& command) const;

  /// Whether it exits with 2, prints nothing but a message, and that holds `words`.
  [[nodiscard]] testing::AssertionResult refuses(const std::string& command,
                                                 const std::string& words) const;

  void write(const std::string& name, const std::string& content) const;
  [[nodiscard]] std::string read(const std::string& name) const;
  [[nodiscard]] std::set<std::string> files() const;

 private:
  std::filesystem::path scratch_;
};

bool contains(const std::string& text, const std::string& part);

}  // namespace ghostwalk::test
