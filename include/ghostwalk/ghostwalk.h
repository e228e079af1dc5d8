/* Ghostwalk's runtime for C99, and for any language that can call C.
 *
 * The short way in is gw_game_create_from_text, under "A game". Or survey a maze, take a preset's
 * rules, and start a mover in two blocks of your own memory: then the library allocates nothing. It
 * has no globals. A call that returns an error has changed nothing.
 * Enumerations are held in fixed-width fields, so every struct is the same to every compiler. */
#ifndef GHOSTWALK_H
#define GHOSTWALK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(GHOSTWALK_EXPORTS)
#define GW_API __declspec(dllexport)
#elif defined(__GNUC__)
#define GW_API __attribute__((visibility("default")))
#else
#define GW_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Errors ---- */

typedef int32_t gw_status;
enum {
  GW_OK,
  GW_BAD_BOARD,
  GW_BAD_START,
  GW_BAD_HOUSE,
  GW_BAD_CAST,
  GW_BAD_RULES,
  GW_BAD_SPEED,
  GW_BAD_ARGUMENT,
  GW_TOO_LITTLE_MEMORY,
  GW_MISALIGNED_MEMORY,
  GW_FOREIGN_STATE,
  GW_OFF_THE_MAP,
  GW_BAD_TERRAIN,
  GW_WALLS_ARE_FIXED,
  GW_BAD_ROUTE
};

/* Returns a sentence for people. */
GW_API const char* gw_explain(gw_status status);

/* ---- Places and time ---- */

typedef uint8_t gw_direction;
enum { GW_UP, GW_LEFT, GW_DOWN, GW_RIGHT, GW_NO_DIRECTION };

enum { GW_PIXELS_PER_TILE = 8, GW_FRAMES_PER_SECOND = 60, GW_TICKS_PER_FRAME = 2 };

/* Tiles and pixels count from the top left. The centre of tile (x, y) is pixel (8x + 3, 8y + 4). */
typedef struct gw_point {
  int32_t x;
  int32_t y;
} gw_point;

typedef struct gw_speed {
  uint32_t rate;    /* 65536ths of a pixel a tick, up to 8 tiles. */
  uint32_t pattern; /* If not 0, which of every 32 ticks move a pixel, from the top bit down. */
} gw_speed;

/* Returns a speed of `tiles` in every `seconds`. */
GW_API gw_speed gw_tiles_per_second(uint32_t tiles, uint32_t seconds);

/* Returns how many frames to play, `microseconds` after the last call. A hitch counts as a quarter
 * of a second at most. `carried` is yours, and starts at 0. */
GW_API uint32_t gw_frames_due(uint32_t* carried, uint64_t microseconds);

/* ---- The board ---- */

enum { GW_WRAP_NONE, GW_WRAP_X, GW_WRAP_Y, GW_WRAP_BOTH };
enum { GW_TOP_RIGHT, GW_TOP_LEFT, GW_BOTTOM_RIGHT, GW_BOTTOM_LEFT };

/* In a byte of `tiles`, bit d is an exit in direction d, and this bit marks an open tile. */
enum { GW_OPEN = 16 };

/* In a byte of `marks`, bit d bars direction d to target-tile ghosts. These are the other bits. */
enum { GW_SLOW = 16, GW_DOT = 32, GW_ENERGIZER = 64, GW_GHOST_START = 128 };

typedef struct gw_house {
  gw_point gate;       /* The open tile outside the door. */
  gw_direction inward; /* From the gate to the door. */
  uint8_t gate_offset; /* Pixels right of that tile's centre, or below it. */
  uint8_t bob;         /* Pixels that waiting ghosts move each way. */
  bool is_hidden;      /* There is no house: ghosts wait on the gate, and touch nobody. */
  int16_t depth;       /* Pixels. */
  int16_t seats[3];    /* Pixels across from the door. */
} gw_house;

enum { GW_ONE_WAY, GW_TELEPORTER, GW_COST, GW_DOOR };
enum { GW_BINDS_BOTH, GW_BINDS_PLAYERS, GW_BINDS_ENEMIES };

/* One piece of terrain. Fields that its kind does not use may be 0. */
typedef struct gw_terrain {
  uint8_t kind; /* From GW_ONE_WAY. */
  gw_point tile;
  gw_point other;   /* A teleporter's far pad, or a door's key. */
  gw_direction way; /* A one-way tile is left only this way, and never entered against it. */
  uint8_t binds;    /* Whom a one-way tile binds: GW_BINDS_... */
  uint8_t cost;     /* Turns that it takes to enter the tile, from 1. */
  bool both_ways;   /* A teleporter's far pad leads back. */
  bool has_key;     /* A door opens when a player enters `other`. */
} gw_terrain;

/* The tiles, the marks and the terrain may be in read-only memory, and must outlive the mover. */
typedef struct gw_board {
  int32_t width;         /* Tiles, 1 to 4096. */
  int32_t height;        /* Tiles, 1 to 4096. */
  const uint8_t* tiles;  /* A byte a tile, row by row, as a survey wrote them. */
  const uint8_t* marks;  /* A byte a tile too, or NULL for none. */
  gw_point player_start; /* A pixel. */
  gw_point corners[4];   /* Tiles, from GW_TOP_RIGHT. */
  gw_house house;
  gw_direction player_facing;
  uint8_t wrap;         /* GW_WRAP_..., as it was surveyed. */
  uint8_t offscreen;    /* Tiles of tunnel that the world adds beyond each mouth, up to 8. */
  bool has_fixed_walls; /* Walls and costs never change, which saves two bytes of state a tile. */
  const gw_terrain* terrain; /* The tiles have its doors open, and a mover shuts them. */
  uint32_t terrain_count;
} gw_board;

/* Makes a board of lines of equal length, and chooses the house, starts and corners that they
 * leave out. # is wall, . a dot, o an energizer, _ or space floor, - the door, H the house, and P
 * and G are starts. The storage takes two bytes a tile: the tiles, and then the marks. */
GW_API gw_status gw_survey(const char* text, uint8_t wrap, uint8_t* storage, size_t storage_bytes,
                           gw_board* board);

/* Does the same for a maze with terrain. A door's tile may be drawn as anything. */
GW_API gw_status gw_survey_terrain(const char* text, uint8_t wrap, const gw_terrain* terrain,
                                   uint32_t terrain_count, uint8_t* storage, size_t storage_bytes,
                                   gw_board* board);

/* A maze as a game keeps it: a small number for each tile. */
typedef struct gw_array {
  const uint8_t* values; /* Row by row. */
  int32_t width;         /* Tiles, 1 to 4096. */
  int32_t height;        /* Tiles, 1 to 4096. */
  /* Value v means the character legend[v] of gw_survey, so "_#.o" makes 2 a dot. A value beyond the
   * legend is refused. With NULL, 0 is floor and every other value is wall. */
  const char* legend;
  uint8_t wrap; /* GW_WRAP_... */
} gw_array;

/* These do for an array what the two above do for text. The storage must not overlap the values. */
GW_API gw_status gw_survey_array(const gw_array* array, uint8_t* storage, size_t storage_bytes,
                                 gw_board* board);
GW_API gw_status gw_survey_array_terrain(const gw_array* array, const gw_terrain* terrain,
                                         uint32_t terrain_count, uint8_t* storage,
                                         size_t storage_bytes, gw_board* board);

/* ---- Sight. Give these the board of a mover, for its walls and doors as they now are. ---- */

typedef struct gw_eye {
  gw_point tile;
  uint16_t sight; /* Tiles, up to 255. */
  uint16_t cone;  /* Degrees from one edge of the view to the other, up to 360. */
  gw_direction facing;
} gw_eye;

/* Returns whether the line between two tiles' centres passes no wall and no diagonal crack. */
GW_API bool gw_is_clear(const gw_board* board, gw_point a, gw_point b);

GW_API bool gw_is_in_view(const gw_board* board, const gw_eye* eye, gw_point tile);

/* Returns how many tiles are in view, and writes as many as fit. */
GW_API size_t gw_list_view(const gw_board* board, const gw_eye* eye, gw_point* tiles,
                           size_t capacity);

/* ---- Routines: what guards, runners and cameras do on each turn ---- */

enum { GW_PATROLLING, GW_CHASING, GW_SEARCHING, GW_RETURNING };

/* A routine keeps this from turn to turn, in the saved state. It starts as 0s. The names are only
 * suggestions, but an event tells of each change of `alert`. */
typedef struct gw_mind {
  gw_point tile;
  uint16_t waypoint;
  uint16_t turns;
  uint16_t count;
  uint8_t alert; /* From GW_PATROLLING. */
  uint8_t flags;
} gw_mind;

/* An enemy knows this as its turn begins. It lasts only for the call. The points are tiles. */
typedef struct gw_senses {
  const struct gw_character* character;
  const gw_point* players; /* Where they are, seen or not, if it `reads_players`. */
  const void* library;     /* For the three calls below. */
  uint32_t player_count;
  gw_point tile;
  gw_point seen;  /* If `has_seen`, where it last saw a player since its last turn. */
  gw_point heard; /* If `has_heard`, the last noise since then. */
  gw_direction facing;
  gw_direction seen_facing;
  uint8_t exits; /* Bit d is direction d. They include the way back. */
  bool has_seen;
  bool still_sees;
  bool has_heard;
} gw_senses;

/* It starts as a wait, with the memory that the last turn left. */
typedef struct gw_action {
  uint32_t weights[4]; /* The odds of each exit. All 0 means wait. */
  gw_mind memory;
  gw_direction facing; /* Where it turns to if it waits, or GW_NO_DIRECTION. */
} gw_action;

/* It must be pure: the same senses and memory always get the same action. */
typedef void gw_routine_function(const gw_senses* senses, void* context, gw_action* action);

typedef struct gw_way {
  uint32_t length; /* The cost of the tiles that it enters, or UINT32_MAX if there is no way. */
  uint8_t exits;   /* The first moves of all the shortest ways. */
} gw_way;

GW_API gw_way gw_way_to(const gw_senses* senses, gw_point goal);

/* Makes the action the first free move of a shortest way, or else a wait. It keeps the memory. */
GW_API void gw_go_to(const gw_senses* senses, gw_point goal, gw_action* action);

/* Does what a "guard" or a "runner" would with the action's memory. A runner `reads_players`. */
GW_API gw_status gw_act_as(const char* name, const gw_senses* senses, gw_action* action);

/* ---- Ghosts ---- */

/* A target may depend on these. The points are tiles. */
typedef struct gw_scene {
  gw_point player;
  gw_point self;
  gw_point leader;
  gw_point corner;
  gw_direction player_facing;
} gw_scene;

/* A ghost knows this on arriving at a tile. In the sets of exits, bit d is direction d. A distance
 * that was not measured is UINT32_MAX. */
typedef struct gw_view {
  gw_point tile;
  gw_point target;
  uint32_t distances[4]; /* Steps by each exit at a junction, if it `reads_distances`. */
  uint8_t exits;         /* They include the way back. */
  uint8_t allowed;       /* They include the way back only in a dead end. */
  uint8_t barred;        /* A no-turn tile forbids these. */
  gw_direction heading;
  uint8_t memory;
} gw_view;

typedef struct gw_choices {
  uint32_t weights[4]; /* The odds of each exit. All 0 means wait. */
  uint8_t memory;      /* The next view is given it. */
} gw_choices;

/* Both must be pure: the same question always gets the same answer. The answer starts as 0s. */
typedef void gw_target_function(const gw_scene* scene, void* context, gw_point* target);
typedef void gw_rule_function(const gw_view* view, void* context, gw_choices* choices);

enum { GW_SCATTER_TO_CORNER, GW_SCATTER_AT_RANDOM, GW_NEVER_SCATTER };
enum { GW_LOOP, GW_BACK_AND_FORTH };

typedef struct gw_character {
  const char* name;           /* It has the target, rule and routine of this built-in ghost. */
  gw_target_function* target; /* If set, it replaces that ghost's target. */
  gw_rule_function* rule;     /* If set, it replaces that ghost's rule. */
  void* context;              /* Its own functions are given it. */
  gw_point start;             /* A tile, if `has_start`. */
  gw_direction start_heading;
  bool has_start; /* If not, it takes the board's next ghost start, or else the house. */
  uint16_t whim;  /* The chance in 256 that it ignores its rule and picks evenly. */
  uint8_t corner; /* From GW_TOP_RIGHT. */
  uint8_t scatter;
  bool leads;    /* It turns Elroy, and Inky aims by it. */
  bool is_solid; /* It never moves onto another solid ghost's tile. */
  bool reads_distances;
  bool is_prey;    /* A player who touches it eats it. */
  uint8_t patrol;  /* GW_LOOP or GW_BACK_AND_FORTH. */
  uint16_t speed;  /* Per cent of the stage's, up to 800. 0 stands for 100. */
  uint16_t pause;  /* Turns spent on arriving at each waypoint. */
  uint16_t sight;  /* Tiles, up to 255. With sight and no routine, it wanders until it sees him. */
  uint16_t cone;   /* Degrees, from one edge of its view to the other. */
  uint16_t search; /* Turns before it gives up on a player that it has lost. */
  const gw_point* route; /* Waypoints, which must outlive the mover. It starts on the first. */
  gw_routine_function* routine; /* If set, it takes the place of the target and the rule. */
  uint32_t route_count;
  bool reads_players; /* Its own routine is told where they are. */
} gw_character;

/* The names are blinky, pinky, inky, clyde, phantom-1.0, phantom, pathfinder, guard and runner. */
GW_API gw_status gw_character_named(const char* name, gw_character* character);

/* ---- Rules. docs/rules.md explains each setting. ---- */

enum { GW_CHASE, GW_SCATTER, GW_FRIGHTENED };
enum {
  GW_GAIT_GHOST,
  GW_GAIT_ELROY_1,
  GW_GAIT_ELROY_2,
  GW_GAIT_FRIGHTENED,
  GW_GAIT_TUNNEL,
  GW_GAIT_EYES,
  GW_GAIT_PLAYER,
  GW_GAIT_ENERGIZED_PLAYER
};
enum { GW_TURN_CW, GW_TURN_CCW, GW_TURN_EITHER, GW_TURN_FIRST, GW_TURN_BALANCED };
enum { GW_CONTACT_SWEPT, GW_CONTACT_ARCADE, GW_CONTACT_NONE };
enum { GW_HOMING_SHORTEST, GW_HOMING_GREEDY };

typedef struct gw_phase {
  uint32_t frames; /* 0 if it never ends. */
  uint8_t mode;    /* GW_CHASE or GW_SCATTER. */
} gw_phase;

/* A stage holds what changes from one level to the next. */
typedef struct gw_stage {
  gw_speed speeds[8]; /* By GW_GAIT_... */
  gw_phase schedule[8];
  uint32_t fright_ticks;
  uint32_t elroy_items[2];   /* Items left. */
  uint32_t release_items[3]; /* Items eaten, for the second ghost, the third and each later one. */
  uint32_t idle_frames;
  bool has_slow_zones;
} gw_stage;

/* The cast and the stages are copied as a mover starts. The ROM must outlive it. */
typedef struct gw_rules {
  const gw_character* cast;
  const gw_stage* stages;
  const uint8_t* rom; /* NULL, or the arcade program's first 8192 bytes. */
  uint32_t cast_count;
  uint32_t stage_count;
  uint64_t fright_odds[4];
  bool fright_cycles;
  uint8_t fright_turn; /* GW_TURN_... */
  bool draws_by_xorshift;
  bool up_bug;
  bool from_tile_ahead;
  bool leader_ahead;
  bool chases_at_eight;
  bool flank_wraps;
  bool obeys_no_turn;
  bool ghosts_part;
  uint8_t contact; /* GW_CONTACT_... */
  uint8_t homing;  /* GW_HOMING_... */
  bool plans_at_frame_end;
  bool revived_wait;
  bool recounts_after_death;
  uint8_t meal_pause;     /* Tenths of a second. */
  uint8_t dot_wait;       /* Ticks. */
  uint8_t energizer_wait; /* Ticks. */
  bool fright_flees;
  uint8_t players;       /* Up to 8. 0 stands for 1. */
  uint8_t switch_margin; /* Tiles. */
  uint32_t patience;     /* Frames, or 0 for never. */
} gw_rules;

/* The names are fair, arcade, ms or phantom. */
GW_API gw_status gw_rules_named(const char* name, gw_rules* rules);

typedef struct gw_setup {
  gw_board board;
  gw_rules rules;
} gw_setup;

/* Makes the 1980 level, with these rules or, for NULL, the arcade's. */
enum { GW_CLASSIC_BYTES = 2 * 28 * 31 };
GW_API gw_status gw_classic(const char* rules, uint8_t storage[GW_CLASSIC_BYTES], gw_setup* setup);

/* ---- Starting a mover ---- */

/* Each block must start on a multiple of 8 bytes, as those from malloc do. The state holds no
 * pointers: a copy of it is a saved game, and copying that back is a rollback. The mover itself
 * lives in the scratch. To end it, free the two. */
typedef struct gw_memory {
  void* state;
  void* scratch;
  size_t state_bytes;
  size_t scratch_bytes;
} gw_memory;

/* Wherever a call takes an opening, NULL stands for the default. */
typedef struct gw_opening {
  uint32_t level; /* From 1. */
  uint32_t seed;
  uint8_t clock; /* 0 to 5; only a replay needs it. */
} gw_opening;

/* ---- Defaults. Start from one, and change what differs. Other structs start as all 0s. ---- */

GW_API gw_house gw_default_house(void);         /* It is hidden. Give it a gate. */
GW_API gw_board gw_default_board(void);         /* It has no tiles. A survey fills in all of one. */
GW_API gw_character gw_default_character(void); /* It chases as Blinky does, but does not lead. */
GW_API gw_stage gw_default_stage(void);         /* This is the first level of the default rules. */
GW_API gw_rules gw_default_rules(void);         /* These are the preset "fair". */
GW_API gw_setup gw_default_setup(void);         /* It has the default board and rules. */
GW_API gw_opening gw_default_opening(void);     /* This is level 1, with seed 1. */

/* ---- The world: pixels, speeds, a house, items and contact ---- */

typedef struct gw_world gw_world;

/* Sets the two sizes in `memory`. */
GW_API gw_status gw_world_measure(const gw_setup* setup, gw_memory* memory);
GW_API gw_status gw_world_start(const gw_setup* setup, const gw_memory* memory,
                                const gw_opening* opening, gw_world** world);

/* Goes on from a copy of the state of a world with this setup. It refuses the state of another
 * maze or size of cast, but trusts the rest of the bytes. */
GW_API gw_status gw_world_resume(const gw_setup* setup, const gw_memory* memory, gw_world** world);

/* Each plays a frame: with the world's own player and a stick that may be GW_NO_DIRECTION, or with
 * a player whom the game has moved to a pixel. Once the last player is caught or the level is
 * cleared, they do nothing. */
GW_API gw_status gw_world_step(gw_world* world, gw_direction stick);
GW_API gw_status gw_world_step_at(gw_world* world, gw_point player, gw_direction facing);

/* What one player does in a frame. */
typedef struct gw_input {
  gw_point pixel;         /* If `is_moved`, where the game has put him. */
  gw_direction direction; /* His facing there; or else his stick, which may be GW_NO_DIRECTION. */
  bool is_moved;
} gw_input;

/* Plays a frame with an input for each player, by number. Those who have none stand still. */
GW_API gw_status gw_world_step_all(gw_world* world, const gw_input* inputs, size_t count);

/* Plays a step in which frightened ghosts use these draws, in order, before they make any. */
GW_API gw_status gw_world_replay(gw_world* world, gw_direction stick, const gw_direction* draws,
                                 size_t count);

enum {
  GW_DOT_EATEN,
  GW_ENERGIZER_EATEN,
  GW_GHOST_EATEN,
  GW_CAUGHT,
  GW_CLEARED,
  GW_MODE_CHANGED,
  GW_LEFT_HOUSE,
  GW_REVIVED,
  GW_DOOR_OPENED,
  GW_ALERT_CHANGED,
  GW_PATIENCE_ENDED
};

typedef struct gw_event {
  gw_point tile;  /* The ghost's tile, or else the player's. */
  uint16_t ghost; /* Its place in the cast, if the event is a ghost's. */
  uint8_t kind;
  uint8_t player; /* His number, from 0, if the event is a player's. */
} gw_event;

/* Takes the next of the last step's events, or returns false if there are no more. */
GW_API bool gw_world_poll(gw_world* world, gw_event* event);

GW_API void gw_world_next_life(gw_world* world);
GW_API void gw_world_next_level(gw_world* world);

/* Each frightens the ghosts as an energizer does. A frame is GW_TICKS_PER_FRAME ticks. */
GW_API void gw_world_frighten_frames(gw_world* world, uint32_t frames);
GW_API void gw_world_frighten_ticks(gw_world* world, uint32_t ticks);

GW_API void gw_world_reverse(gw_world* world);
GW_API void gw_world_remove_item(gw_world* world, gw_point tile);
GW_API gw_status gw_world_release(gw_world* world, uint32_t ghost);
GW_API gw_status gw_world_eat_ghost(gw_world* world, uint32_t ghost);
GW_API gw_status gw_world_set_items_counted(gw_world* world, uint32_t ghost, uint32_t items);
GW_API gw_status gw_world_place_ghost(gw_world* world, uint32_t ghost, gw_point tile,
                                      gw_direction heading);
GW_API gw_status gw_world_place_player(gw_world* world, gw_point tile, gw_direction facing);
GW_API gw_status gw_world_place_nth_player(gw_world* world, uint32_t player, gw_point tile,
                                           gw_direction facing);

/* Takes a player out of the game, or brings one who is out or caught back to his start. */
GW_API gw_status gw_world_set_playing(gw_world* world, uint32_t player, bool plays);

/* Any tile may change. Whoever is on one that closes may walk out. */
GW_API gw_status gw_world_set_open(gw_world* world, gw_point tile, bool open);

/* Shortest ways count the cost, 1 to 255. Unless it `slows`, they only keep out of the tile. */
GW_API gw_status gw_world_set_cost(gw_world* world, gw_point tile, uint32_t cost, bool slows);

/* Guards hear it within `loudness` steps of walking. */
GW_API gw_status gw_world_noise(gw_world* world, gw_point tile, uint32_t loudness);

enum { GW_IN_MAZE, GW_AT_HOME, GW_LEAVING, GW_EYES, GW_ENTERING };

typedef struct gw_ghost {
  gw_point pixel;
  gw_point tile;
  gw_point target; /* If `has_target`. */
  gw_direction heading;
  gw_direction next;
  uint8_t activity; /* From GW_IN_MAZE. */
  bool is_frightened;
  bool is_white;
  bool reverses;
  bool has_target;
  uint8_t sees; /* Bit p is set while it sees player p. */
  gw_eye eye;
  gw_mind memory;
} gw_ghost;

typedef struct gw_player {
  gw_point pixel; /* With the tile mover, the centre of his tile. */
  gw_point tile;
  gw_direction facing;
  bool is_playing;
} gw_player;

typedef struct gw_world_info {
  gw_point player_pixel;
  gw_point player_tile;
  uint32_t level;
  uint32_t frame; /* Frames played in this life. */
  uint32_t decisions;
  uint32_t ghost_count;
  uint32_t items_eaten;
  uint32_t items_left;
  uint32_t fright_ticks;     /* Ticks left. */
  int32_t ghost_being_eaten; /* While play stops for it; otherwise -1. */
  gw_direction player_facing;
  uint8_t mode;
  uint8_t phase;
  uint8_t elroy;
  bool is_caught;
  bool is_cleared;
} gw_world_info;

GW_API void gw_world_inspect(const gw_world* world, gw_world_info* info);
GW_API gw_status gw_world_ghost(const gw_world* world, uint32_t ghost, gw_ghost* info);
GW_API gw_status gw_world_player(const gw_world* world, uint32_t player, gw_player* info);
GW_API bool gw_world_is_open(const gw_world* world, gw_point tile);

/* Returns the board, whose tiles are the walls and doors as they now are. */
GW_API gw_board gw_world_board(const gw_world* world);

/* For a game that moves its own players. Returns the turns that a player's move takes, and writes
 * where it ends, through any tunnel or teleporter; or returns 0 if he may not make it. */
GW_API uint32_t gw_world_try_move(const gw_world* world, gw_point from, gw_direction direction,
                                  gw_point* to);

/* Returns GW_DOT, GW_ENERGIZER, or 0. */
GW_API uint8_t gw_world_item_at(const gw_world* world, gw_point tile);

/* Writes the tiles that a ghost would pass if its target stayed put, as far as that or its first
 * random choice, and returns their number. */
GW_API size_t gw_world_forecast(gw_world* world, uint32_t ghost, gw_point* path, size_t capacity);

/* ---- A game: a world that owns its maze, its rules and its state. These calls use malloc. ---- */

typedef struct gw_game gw_game;

/* Copies all that the setup points to, except each ghost's `context`. */
GW_API gw_status gw_game_create(const gw_setup* setup, const gw_opening* opening, gw_game** game);

/* Each surveys a maze first. NULL stands for the default rules. */
GW_API gw_status gw_game_create_from_text(const char* text, uint8_t wrap, const gw_rules* rules,
                                          const gw_opening* opening, gw_game** game);
GW_API gw_status gw_game_create_from_array(const gw_array* array, const gw_rules* rules,
                                           const gw_opening* opening, gw_game** game);

/* Frees a game and its world. It does nothing with NULL. */
GW_API void gw_game_destroy(gw_game* game);

/* Returns the world, for the gw_world_ calls. It stays the same until the game is destroyed. */
GW_API gw_world* gw_game_world(gw_game* game);

/* Returns the size of the state in bytes, and writes the state if it fits. With a capacity of 0,
 * `bytes` may be NULL. */
GW_API size_t gw_game_save(const gw_game* game, void* bytes, size_t capacity);

/* Goes back to a state that a game with this setup saved. It checks what gw_world_resume does. */
GW_API gw_status gw_game_load(gw_game* game, const void* bytes, size_t count);

/* ---- The tile mover: a whole tile at a time ---- */

typedef struct gw_tiles gw_tiles;

GW_API gw_status gw_tiles_measure(const gw_setup* setup, gw_memory* memory);
GW_API gw_status gw_tiles_start(const gw_setup* setup, const gw_memory* memory,
                                const gw_opening* opening, gw_tiles** mover);
GW_API gw_status gw_tiles_resume(const gw_setup* setup, const gw_memory* memory, gw_tiles** mover);

/* Each says where a player now is: the first, or any. */
GW_API gw_status gw_tiles_report(gw_tiles* mover, gw_point tile, gw_direction facing);
GW_API gw_status gw_tiles_report_nth_player(gw_tiles* mover, uint32_t player, gw_point tile,
                                            gw_direction facing);

/* Counts a frame of fright, or else of the schedule. */
GW_API void gw_tiles_count_frame(gw_tiles* mover);

/* Moves each ghost a tile or, if `moves` is not NULL, those for which it is true. Returns the first
 * that is on the player's tile before its move or after it, or else -1. */
GW_API int32_t gw_tiles_step(gw_tiles* mover, const bool* moves);

GW_API void gw_tiles_frighten(gw_tiles* mover, uint32_t frames);
GW_API void gw_tiles_reverse(gw_tiles* mover);
GW_API gw_status gw_tiles_place(gw_tiles* mover, uint32_t ghost, gw_point tile,
                                gw_direction heading);

/* These do what the world's do. The events are those of the last report or step. */
GW_API bool gw_tiles_poll(gw_tiles* mover, gw_event* event);
GW_API gw_status gw_tiles_set_playing(gw_tiles* mover, uint32_t player, bool plays);
GW_API gw_status gw_tiles_set_open(gw_tiles* mover, gw_point tile, bool open);
GW_API gw_status gw_tiles_set_cost(gw_tiles* mover, gw_point tile, uint32_t cost, bool slows);
GW_API gw_status gw_tiles_noise(gw_tiles* mover, gw_point tile, uint32_t loudness);
GW_API gw_status gw_tiles_player(const gw_tiles* mover, uint32_t player, gw_player* info);
GW_API gw_board gw_tiles_board(const gw_tiles* mover);
GW_API uint32_t gw_tiles_try_move(const gw_tiles* mover, gw_point from, gw_direction direction,
                                  gw_point* to);

typedef struct gw_walker {
  gw_point tile;
  gw_direction last_move;
  gw_direction heading; /* Its next move, or GW_NO_DIRECTION if it has not chosen. */
  gw_direction plan;    /* The move after that, likewise. */
  uint8_t sees;         /* Bit p is set while it sees player p. */
  gw_eye eye;
  gw_mind memory;
} gw_walker;

typedef struct gw_tiles_info {
  uint32_t decisions;
  uint32_t ghost_count;
  uint32_t fright_frames; /* Frames left. */
  uint8_t mode;
  uint8_t phase;
} gw_tiles_info;

GW_API void gw_tiles_inspect(const gw_tiles* mover, gw_tiles_info* info);
GW_API gw_status gw_tiles_ghost(const gw_tiles* mover, uint32_t ghost, gw_walker* info);

/* ---- Maze files. These four are in a library of their own, ghostwalk-files, which allocates. */

typedef struct gw_level gw_level;

/* Reads a file or a built-in level as the ghostwalk program does. `rules` is a preset's name and
 * `ghosts` a list such as "blinky,phantom*3"; NULL stands for the level's own. On failure it
 * returns NULL, and writes why to `message`. */
GW_API gw_level* gw_level_open(const char* name, const char* rules, const char* ghosts,
                               char* message, size_t message_bytes);

/* The setup lasts until the level is closed. */
GW_API const gw_setup* gw_level_setup(const gw_level* level);

/* Writes the tile that the level's [goal] gives, or returns false if it has none. */
GW_API bool gw_level_exit(const gw_level* level, gw_point* tile);

GW_API void gw_level_close(gw_level* level);

#ifdef __cplusplus
}
#endif

#endif
