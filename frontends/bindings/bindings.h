/* What the Python, C# and JavaScript packages call. It is private to them, and may change with any
 * release. Every argument is checked, and a call that fails has changed nothing. A handle is for
 * one thread at a time. */
#ifndef GHOSTWALK_BINDINGS_H
#define GHOSTWALK_BINDINGS_H

#include <ghostwalk/ghostwalk.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- A request: a maze and options go in as named fields, and named outputs come back ---- */

typedef struct gwb_request gwb_request;

GW_API gwb_request* gwb_request_new(void);
GW_API void gwb_request_free(gwb_request* request);

/* These fields give the maze:
 *   maze         a built-in level's name or, where there is a disk, a path
 *   maze-text    a file's content; `maze` is then its name, for messages and for its extension
 *   file:PATH    a side file's content, under the path that the maze's file gives
 *   spelling     how messages write an option: flags, python, javascript or csharp
 * Any other field is an option, whose value is written as on the command line. A flag's value is
 * empty, an option that repeats is added again, and one that names a file takes its content. */
GW_API void gwb_request_add(gwb_request* request, const char* name, const char* value,
                            size_t bytes);

/* It is told a task's name and the fraction done, from any one thread at a time. It returns false
 * to cancel. */
typedef bool gwb_progress(const char* task, double fraction);

/* Runs a command, such as "heat". `progress` may be NULL. After any call on a request has failed,
 * the outputs are "error", which is JSON, and "message". Failed or not, "missing-files" has the
 * side files that were wanted and not given, each with a 0 after it. */
GW_API bool gwb_request_run(gwb_request* request, const char* command, gwb_progress* progress);

/* Makes an output, and returns its bytes, which last until the next call on the request. It returns
 * NULL, as a failure, if there is no such output. A command has "json", "text", each extension that
 * its -o takes, and its maps. */
GW_API const char* gwb_request_output(gwb_request* request, const char* name, size_t* bytes);

/* Reads the maze, and returns false if it cannot. The outputs are then "drawing", its standard
 * characters with a line end after each row, and "level", its level file as JSON. */
GW_API bool gwb_request_read(gwb_request* request);

/* ---- A game: either mover, with its own copy of the state ---- */

typedef struct gwb_game gwb_game;

/* `scene` holds the player's x and y, his facing, and the x and y of the ghost, its leader and its
 * corner. It writes a tile's x and y to `target`. If it returns false, the action that asked fails
 * with GWB_CALLBACK_FAILED. It must not free its game. */
typedef bool gwb_target(int32_t ghost, const int32_t* scene, int32_t* target);

/* Returns NULL if the request fails. It takes the options of a level, and `own-target`, which
 * repeats: the place in the cast of a ghost that aims by `target`. The request's output "names" is
 * then the ghosts' names, with a line end after each. */
GW_API gwb_game* gwb_game_start(gwb_request* request, bool by_tiles, gwb_target* target);

/* Returns NULL if memory has run out, or from within its target function. The two share their
 * level. */
GW_API gwb_game* gwb_game_clone(const gwb_game* game);
GW_API void gwb_game_free(gwb_game* game);

/* These are statuses too. The last is for any call on a game from within its own target function.
 */
enum { GWB_CALLBACK_FAILED = 100, GWB_WRONG_MOVER, GWB_BAD_SAVE, GWB_BUSY };

GW_API const char* gwb_explain(gw_status status);

/* Does one of the actions that actions.hpp lists, by its place there. Returns its result, which is
 * 0 or more, or else minus a status. Arguments that it does not take are ignored. */
GW_API int32_t gwb_game_act(gwb_game* game, int32_t action, int32_t a, int32_t b, int32_t c,
                            int32_t d);

/* Returns the numbers that the last action on this game listed, as records.hpp lays them out. They
 * last until the next. */
GW_API const int32_t* gwb_game_list(const gwb_game* game);

/* Returns the size of a save in bytes, and writes one if it fits. */
GW_API size_t gwb_game_save(const gwb_game* game, void* bytes, size_t capacity);

/* Refuses a save that is damaged, or of another level, mover or release. */
GW_API gw_status gwb_game_load(gwb_game* game, const void* bytes, size_t count);

#ifdef __cplusplus
}
#endif

#endif
