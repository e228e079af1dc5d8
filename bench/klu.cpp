// bench_klu FOLDER solves the sparse system that heat.py wrote there, with SuiteSparse's KLU. It
// prints the seconds that it took to order the matrix, and then those to factor and solve it.
#include <chrono>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <vector>

#include <klu.h>

namespace {

template <class T>
std::vector<T> read_array(const std::filesystem::path& path) {
  std::vector<T> values(std::filesystem::file_size(path) / sizeof(T));
  std::ifstream{path, std::ios::binary}.read(reinterpret_cast<char*>(values.data()),
                                             std::ssize(values) * std::streamsize{sizeof(T)});
  return values;
}

void solve(const std::filesystem::path& folder) {
  auto starts = read_array<int>(folder / "starts.bin");
  auto rows = read_array<int>(folder / "rows.bin");
  auto values = read_array<double>(folder / "values.bin");
  auto visits = read_array<double>(folder / "from_pinned.bin");
  const auto size = static_cast<int>(visits.size());

  // These are its fastest settings for both mazes: AMD is quicker than COLAMD, and the matrix is
  // one block whose columns need no scaling.
  klu_common common;
  klu_defaults(&common);
  common.ordering = 0;
  common.btf = 0;
  common.scale = -1;

  using Clock = std::chrono::steady_clock;
  const Clock::time_point start = Clock::now();
  klu_symbolic* order = klu_analyze(size, starts.data(), rows.data(), &common);
  const Clock::time_point ordered = Clock::now();
  klu_numeric* factors = klu_factor(starts.data(), rows.data(), values.data(), order, &common);
  const bool is_solved = klu_solve(order, factors, size, 1, visits.data(), &common) != 0;
  const Clock::time_point solved = Clock::now();
  klu_free_numeric(&factors, &common);
  klu_free_symbolic(&order, &common);
  if (!is_solved) throw std::runtime_error{"KLU could not factor the matrix."};

  using Seconds = std::chrono::duration<double>;
  std::cout << Seconds{ordered - start}.count() << ' ' << Seconds{solved - ordered}.count() << '\n';
  std::ofstream{folder / "klu.bin", std::ios::binary}.write(
      reinterpret_cast<const char*>(visits.data()), size * std::streamsize{sizeof(double)});
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error{"usage: bench_klu FOLDER"};
  solve(argv[1]);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
