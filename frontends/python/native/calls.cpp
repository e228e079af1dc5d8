// What Python needs besides bindings.h. ghostwalk/_native.py declares these for ctypes.
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "bindings/game.hpp"
#include "bindings/request.hpp"
#include "commands/memory.hpp"
#include "draw/font.hpp"
#include "python/native/episode.hpp"
#include "read/files.hpp"

// These are in Python's stable ABI, and the interpreter that loads this library supplies them.
extern "C" {
void* PyObject_CallFunction(void* function, const char* format, ...);  // NOLINT(*-naming)
void Py_DecRef(void* object);                                          // NOLINT(*-naming)
}

namespace ghostwalk::python {
namespace {

/// The Python function that aims the ghosts of the game that this thread is playing.
thread_local void* aiming_function = nullptr;

/// A ctypes callback would swallow an exception, even Ctrl-C's. This leaves it pending, and ctypes
/// raises it once the game has been put back as it was.
bool ask_python(std::int32_t ghost, const std::int32_t* scene, std::int32_t* target) {
  void* const function = aiming_function;
  void* const result = PyObject_CallFunction(function, "inn", ghost, scene, target);
  aiming_function = function;  // It may have played another game.
  const bool has_answered = result != nullptr;
  Py_DecRef(result);
  return has_answered;
}

}  // namespace

struct Batch {
  std::shared_ptr<const bindings::SharedLevel> level;  ///< It owns what the task's setup views.
  Task task;
  std::vector<Episode> episodes;
};

extern "C" {

GW_API void gwp_use_font(const char* path) {
  render::Font::path() = path;
}

/// Reads the file that the request's `maze` names, as the output "content".
GW_API bool gwp_request_load(gwb_request* request, std::size_t limit, const char* way_out) {
  return request->attempt([&]() -> std::optional<Error> {
    Result<std::string> content = read_file(request->maze, limit, way_out);
    if (!content) return content.error();
    request->outputs["content"] = [kept = *std::move(content)] { return kept; };
    return std::nullopt;
  });
}

/// If the game has targets of its own, the caller of these two must hold the GIL.
GW_API gwb_game* gwp_game_start(void* aim, gwb_request* request, bool by_tiles) {
  aiming_function = aim;
  return gwb_game_start(request, by_tiles, ask_python);
}

GW_API std::int32_t gwp_game_act(void* aim, gwb_game* game, std::int32_t action, std::int32_t a,
                                 std::int32_t b, std::int32_t c, std::int32_t d) {
  aiming_function = aim;
  return gwb_game_act(game, action, a, b, c, d);
}

/// Makes episodes of a real-time game that has no targets of its own. Returns null unless they fit
/// in memory, with `bytes_each` for their observations.
GW_API Batch* gwp_batch_start(const gwb_game* game, std::size_t count, std::int32_t lives,
                              std::size_t bytes_each) {
  // Linux would grant the memory, and then end the process for using it.
  const std::size_t own_bytes = game->state.size() + game->scratch.size();
  if (count * (own_bytes + bytes_each) > commands::available_memory()) return nullptr;
  return bindings::unless_out_of_memory<Batch*>(nullptr, [&] {
    const Opening opening{game->world->state().common.level};
    auto batch = std::make_unique<Batch>(
        Batch{game->level, {game->level->scenario.setup(), game->level->exit, opening, lives}, {}});
    batch->episodes.reserve(count);
    while (batch->episodes.size() < count) batch->episodes.emplace_back(batch->task);
    return batch.release();
  });
}

GW_API void gwp_batch_free(Batch* batch) {
  delete batch;
}

/// Each order is 0 for no stick, 1 plus a direction, or -1 minus the seed of a new episode.
GW_API void gwp_batch_step(Batch* batch, const std::int64_t* orders, std::int32_t frames,
                           Outcome* outcomes) {
  for (Episode& episode : batch->episodes) {
    const std::int64_t order = *orders++;
    if (order < 0) {
      episode.restart(static_cast<std::uint32_t>(-1 - order));
    } else {
      episode.step(order == 0 ? Stick{} : static_cast<Direction>((order - 1) % 4), frames);
    }
    *outcomes++ = episode.outcome();
  }
}

/// Writes each episode's planes or pixels, `bytes_each` apart.
GW_API void gwp_batch_observe(const Batch* batch, bool in_pixels, std::uint8_t* bytes,
                              std::size_t bytes_each) {
  for (const Episode& episode : batch->episodes) {
    in_pixels ? paint(episode, bytes) : episode.observe(bytes);
    bytes += bytes_each;
  }
}

}  // extern "C"

}  // namespace ghostwalk::python
