#include "analysis/solver/front.hpp"

#include <algorithm>
#include <array>

namespace ghostwalk::solver {
namespace {

/// A placement says where a part's rows and columns go in a front.
struct Placement {
  std::span<const std::uint32_t> rows;
  std::span<const std::uint32_t> columns;
};

/// Copies four rows at a time, so that they share each column's look-up. The last may repeat.
template <class Number, class From>
void scatter(const From* from, std::size_t from_stride, Placement placement, Number* to,
             std::size_t to_stride) {
  constexpr std::size_t batch = 4;
  for (std::size_t first = 0; first < placement.rows.size(); first += batch) {
    std::array<const From*, batch> sources{};
    std::array<Number*, batch> targets{};
    for (std::size_t i = 0; i < batch; ++i) {
      const std::size_t row = std::min(first + i, placement.rows.size() - 1);
      sources[i] = from + row * from_stride;
      targets[i] = to + placement.rows[row] * to_stride;
    }
    for (std::size_t j = 0; j < placement.columns.size(); ++j) {
      std::array<From, batch> entries{};
      for (std::size_t i = 0; i < batch; ++i) entries[i] = sources[i][j];
      for (std::size_t i = 0; i < batch; ++i) targets[i][placement.columns[j]] = entries[i];
    }
  }
}

/// Copies a part's outer rows into a front. All parts add to the source row; every other entry has
/// one owner.
template <class Number, class From>
void add_front(const Front& part, const From* from, Placement placement, Front& front) {
  from += part.inner;
  Number* const to = front.entries<Number>().data();
  scatter(from, part.stride, placement, to, front.stride);
  for (const std::uint32_t row : placement.rows) {
    to[row * front.stride + front.sink] = from[placement.columns.size()];
    from += part.stride;
  }
  for (const std::uint32_t column : placement.columns) {
    to[front.source * front.stride + column] += *from++;
  }
}

}  // namespace

void Front::try_to_narrow() {
  double* const narrow = scratch(plain, (source + 1) * stride);
  for (std::size_t row = inner; row <= source; ++row) {
    for (std::size_t i = row * stride + inner; i <= row * stride + sink; ++i) {
      narrow[i] = static_cast<double>(wide[i]);
      if (narrow[i] < least_safe && !is_zero(wide[i])) return;
    }
  }
  is_wide = false;
  wide = {};
}

void Assembler::list_ports(std::span<const Part> parts) {
  inlet_count_ = 0;
  outlet_count_ = 0;
  for (const Part& part : parts) {
    if (const Front* const front = part.front) {
      inlet_count_ += front->source - front->inner;
      outlet_count_ += front->sink - front->inner;
    } else {
      const Shape& shape = network_.shape_of(network_.blocks[part.region]);
      inlet_count_ += shape.inlets;
      outlet_count_ += shape.outlets;
    }
  }

  Port* inlet = scratch(inlets_, inlet_count_);
  Port* outlet = scratch(outlets_, outlet_count_);
  for (const Part& part : parts) {
    if (const Front* const front = part.front) {
      inlet =
          std::copy(front->rows.data() + front->inner, front->rows.data() + front->source, inlet);
      outlet = std::copy(front->columns.data() + front->inner, front->columns.data() + front->sink,
                         outlet);
      continue;
    }
    const Block& block = network_.blocks[part.region];
    std::uint32_t number = block.first_edge;
    for (const Edge& edge : network_.inlets_of(block)) {
      *inlet++ = {number++, plan_.position[edge.from]};
    }
    for (const Outlet& exit : network_.outlets_of(block)) {
      *outlet++ = {exit.edge, plan_.position[exit.to]};
    }
  }
}

void Assembler::lay_out(RegionId region, std::span<const Part> parts, Front& front) {
  list_ports(parts);
  const std::span<const Port> inlets{inlets_.data(), inlet_count_};
  const std::span<const Port> outlets{outlets_.data(), outlet_count_};
  const std::uint32_t first = plan_.is_block(region) ? 0 : plan_.join(region).first;
  const std::uint32_t blocks = plan_.blocks_in(region);
  // The result is a number, because a branch on it would often be mispredicted.
  const auto is_inner = [=](Port port) { return port.far_end - first < blocks ? 1U : 0U; };

  std::uint32_t inner = 0;
  for (const Port port : inlets) inner += is_inner(port);
  front.inner = inner;
  front.source = inlets.size();

  Port* const rows = scratch(front.rows, inlets.size() + 1);
  std::uint32_t* row_of = scratch(row_of_, inlets.size());
  std::uint32_t next_inner = 0;
  std::uint32_t next_outer = inner;
  for (const Port port : inlets) {
    const std::uint32_t row = next_outer + is_inner(port) * (next_inner - next_outer);
    next_inner += is_inner(port);
    next_outer += 1 - is_inner(port);
    rows[row] = port;
    slots_[port.edge] = *row_of++ = row;
  }
  rows[front.source] = {static_cast<std::uint32_t>(network_.edges.size()), 0};

  Port* const columns = scratch(front.columns, inner + outlets.size() + 1);
  std::uint32_t* column_of = scratch(column_of_, outlets.size());
  next_outer = inner;
  for (const Port port : outlets) {
    // Another task may be using an outer edge's slot, so read one of ours instead.
    const std::uint32_t slot = slots_[rows[0].edge + is_inner(port) * (port.edge - rows[0].edge)];
    *column_of++ = next_outer + is_inner(port) * (slot - next_outer);
    columns[next_outer] = port;
    next_outer += 1 - is_inner(port);
  }
  front.sink = next_outer;
  front.stride = padded_row(front.sink + 1);
  front.kind = 0;
}

const std::u32string* Assembler::describe(std::span<const Part> parts, const Front& front) {
  description_.resize(1 + parts.size() + inlet_count_ + outlet_count_ + front.inner);
  char32_t* next = description_.data();
  *next++ = static_cast<char32_t>(parts.size());
  for (const auto [region, part] : parts) {
    if (part != nullptr && part->kind == 0) return nullptr;
    *next++ = part != nullptr ? 2 * part->kind + 1 : 2 * network_.blocks[region].shape;
  }
  next = std::copy_n(row_of_.data(), inlet_count_, next);
  next = std::copy_n(column_of_.data(), outlet_count_, next);
  for (std::size_t row = 0; row < front.inner; ++row) *next++ = walkers_[front.rows[row].edge];
  return &description_;
}

template <class Number>
void Assembler::fill(std::span<const Part> parts, Front& front) const {
  front.is_wide = std::is_same_v<Number, Wide>;
  const std::size_t size = (front.source + 1) * front.stride;
  Number* const matrix = scratch(front.entries<Number>(), size);
  std::fill_n(matrix, size, Number{0});
  for (std::size_t row = 0; row < front.inner; ++row) {
    matrix[front.source * front.stride + row] = walkers_[front.rows[row].edge];
  }

  const std::uint32_t* rows = row_of_.data();
  const std::uint32_t* columns = column_of_.data();
  const auto place = [&](std::size_t row_count, std::size_t column_count) {
    const Placement placement{{rows, row_count}, {columns, column_count}};
    rows += row_count;
    columns += column_count;
    return placement;
  };
  for (const Part& part : parts) {
    if (part.front == nullptr) {
      const Shape& shape = network_.shape_of(network_.blocks[part.region]);
      scatter(shape.chances.data(), shape.outlets, place(shape.inlets, shape.outlets), matrix,
              front.stride);
      continue;
    }
    const Front& child = *part.front;
    const Placement placement = place(child.source - child.inner, child.sink - child.inner);
    if (!child.is_wide) {
      add_front<Number>(child, child.outer, placement, front);
    } else if constexpr (std::is_same_v<Number, Wide>) {
      add_front<Number>(child, &child.wide[child.inner * child.stride], placement, front);
    }
  }
}

template void Assembler::fill<double>(std::span<const Part>, Front&) const;
template void Assembler::fill<Wide>(std::span<const Part>, Front&) const;

}  // namespace ghostwalk::solver
