#include <regex>

#include "support/files.hpp"
#include "support/program.hpp"

namespace ghostwalk::test {
namespace {

class CGuide : public Program {};

TEST_F(CGuide, EachProgramPrintsWhatThePageSays) {
  const std::string page = read_text(data_file("../../docs/c.md"));
  const std::regex program{"```c\n([^`]*)```\n\nIt prints `([^`]*)`"};
  int programs = 0;
  for (std::sregex_iterator it{page.begin(), page.end(), program}, end; it != end;
       ++it, ++programs) {
    write("main.c", it->str(1));
    EXPECT_EQ(
        output_of(GHOSTWALK_COMPILE_C
                  " -std=c99 -pedantic-errors -Wall -Wextra -Werror main.c " GHOSTWALK_C_LIBRARY
                  " && ./a.out"),
        it->str(2) + "\n");
  }
  EXPECT_EQ(programs, 2);
}

}  // namespace
}  // namespace ghostwalk::test
