#include "support/files.hpp"

namespace ghostwalk::test {
namespace {

TEST(OwnGameGuide, ItsCodeIsTheExamplesThatAreBuiltAndRun) {
  const std::string page = read_text(data_file("../../docs/own-game.md"));
  const std::map<std::string, std::string> files{
      {"cpp", "main.cpp"}, {"python", "main.py"}, {"csharp", "Program.cs"}, {"ts", "main.ts"}};
  for (const auto& [language, file] : files) {
    const std::string fence = "```" + language + "\n";
    const std::size_t start = page.find(fence);
    ASSERT_NE(start, std::string::npos) << language;
    EXPECT_EQ(page.rfind(fence), start) << "A second block of " << language << " is never run.";
    const std::size_t code = start + fence.size();
    EXPECT_EQ(page.substr(code, page.find("```", code) - code),
              read_text(data_file("../../examples/own_game/" + file)));
  }
}

}  // namespace
}  // namespace ghostwalk::test
