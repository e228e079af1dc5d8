import { load } from "ghostwalk";

// This is your level. 1 is a wall, 2 a coin, and 3 and 4 are where the player and a ghost start.
const level = [
  [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
  [1, 3, 2, 2, 2, 2, 2, 2, 2, 2, 1],
  [1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1],
  [1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 1],
  [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
];

// 1. Say what your numbers mean, and choose the enemies.
const ghostwalk = await load();
const maze = ghostwalk.readMaze(level, { walls: [1], playerStart: [3], ghostStart: [4] });
const enemies = maze.play({ ghosts: ["blinky"] });

const player = { x: 1.5, y: 1.5, facing: "right" as const }; // The middle of tile 1,1.
let score = 0;
while (enemies.status === "playing") {
  // Your own code moves the player and keeps the score.
  const row = level[Math.floor(player.y)] ?? [];
  if (row[Math.floor(player.x) + 1] !== 1) player.x += 1 / 8;
  if (row[Math.floor(player.x)] === 2) {
    row[Math.floor(player.x)] = 0;
    score += 10;
  }

  // 2. In each frame, say where he is, and hear what happened.
  for (const event of enemies.follow(player)) {
    if (event.kind === "caught") console.log(`Caught, with ${score} points`);
  }
}

// 3. Draw the ghosts where they are.
for (const { tile } of enemies.ghosts) console.log(`A ghost is at ${tile.x},${tile.y}`);
