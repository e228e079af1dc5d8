// Prints what scripts/generate reads.
#include <iostream>

#include "bindings/commands.hpp"

int main() {  // NOLINT(bugprone-exception-escape): any fault should stop the build.
  std::cout << ghostwalk::bindings::describe_all().dump(1) << std::endl;
  return std::cout ? 0 : 1;
}
