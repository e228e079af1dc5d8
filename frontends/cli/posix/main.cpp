#include "cli/posix/program.hpp"

int main(int argc, char** argv) {
  return gwb_main(argc, argv);
}
