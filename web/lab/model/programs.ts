// Each of these programs plays a second of a level file, and prints where the enemies are.

const linking = "Link the CMake targets ghostwalk::files and ghostwalk::c.";

/** The file's name must be safe between quotes. */
export const programs = {
  "C++": (file: string) => `// ${linking}
#include <iostream>

#include <ghostwalk/ghostwalk.h>

int main() {
  char why[256];
  gw_level* level = gw_level_open("${file}", nullptr, nullptr, why, sizeof why);
  if (level == nullptr) {
    std::cerr << why << '\\n';
    return 1;
  }
  gw_game* game = nullptr;
  if (gw_game_create(gw_level_setup(level), nullptr, &game) != GW_OK) return 1;
  gw_world* world = gw_game_world(game);

  // In each frame, give the player's stick.
  for (int frame = 0; frame < 60; ++frame) gw_world_step(world, GW_LEFT);

  // Draw each enemy where it is.
  gw_ghost ghost{};
  for (unsigned i = 0; gw_world_ghost(world, i, &ghost) == GW_OK; ++i) {
    std::cout << ghost.tile.x << ' ' << ghost.tile.y << '\\n';
  }
  gw_game_destroy(game);
  gw_level_close(level);
}
`,

  C: (file: string) => `// ${linking}
#include <stdio.h>

#include <ghostwalk/ghostwalk.h>

int main(void) {
  char why[256];
  gw_level* level = gw_level_open("${file}", NULL, NULL, why, sizeof why);
  if (level == NULL) {
    fprintf(stderr, "%s\\n", why);
    return 1;
  }
  gw_game* game;
  if (gw_game_create(gw_level_setup(level), NULL, &game) != GW_OK) return 1;
  gw_world* world = gw_game_world(game);

  // In each frame, give the player's stick.
  for (int frame = 0; frame < 60; ++frame) gw_world_step(world, GW_LEFT);

  // Draw each enemy where it is.
  gw_ghost ghost;
  for (unsigned i = 0; gw_world_ghost(world, i, &ghost) == GW_OK; ++i) {
    printf("%d %d\\n", (int)ghost.tile.x, (int)ghost.tile.y);
  }
  gw_game_destroy(game);
  gw_level_close(level);
}
`,

  Python: (file: string) => `# Install the wheel that "make python" builds.
import ghostwalk

game = ghostwalk.read_maze("${file}").play()

# In each frame, give the player's stick.
for frame in range(60):
    game.step("left")

# Draw each enemy where it is.
for ghost in game.ghosts:
    print(*ghost.tile)
`,

  "C#": (file: string) => `// Add the package that "make csharp" builds.
using Ghostwalk;

using Game game = Maze.Load("${file}").Play();

// In each frame, give the player's stick.
for (int frame = 0; frame < 60; frame++) game.Step(Direction.Left);

// Draw each enemy where it is.
foreach (Ghost ghost in game.Ghosts) System.Console.WriteLine(ghost.Tile);
`,

  JavaScript: (file: string) => `// Install the package that "make web" builds.
import { readFile } from "node:fs/promises";
import { load } from "ghostwalk";

const text = await readFile("${file}", "utf8"); // In a browser, fetch it.
const game = (await load()).readMaze(text).play();

// In each frame, give the player's stick.
for (let frame = 0; frame < 60; frame++) game.step("left");

// Draw each enemy where it is.
for (const { tile } of game.ghosts) console.log(\`\${tile.x} \${tile.y}\`);
`,
} as const;
