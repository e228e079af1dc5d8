// Test data.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include <gtest/gtest.h>

namespace ghostwalk::test {

std::string read_text(const std::filesystem::path& path);
std::filesystem::path data_file(const std::string& name);

/// A row by column name. The file must have no quoted fields.
using CsvRow = std::map<std::string, std::string>;
std::vector<CsvRow> parse_csv(const std::string& text);

/// As a double, with no complaint about underflow.
double number(const std::string& text);

/// Tests that read other people's mazes. They skip where those are absent, except under CI=true.
class ThirdParty : public testing::Test {
 protected:
  void SetUp() override;
  static std::filesystem::path file(const std::string& name);
};

}  // namespace ghostwalk::test
