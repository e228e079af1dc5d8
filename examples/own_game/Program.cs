using System;
using Ghostwalk;

// This is your level. 1 is a wall, 2 a coin, and 3 and 4 are where the player and a ghost start.
int[,] level =
{
    { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 },
    { 1, 3, 2, 2, 2, 2, 2, 2, 2, 2, 1 },
    { 1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1 },
    { 1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 1 },
    { 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1 },
};

// 1. Say what your numbers mean, and choose the enemies.
Maze maze = Maze.FromArray(level, new ReadOptions { Walls = 1, PlayerStart = 3, GhostStart = 4 });
using Game enemies = maze.Play(new GameOptions { Ghosts = "blinky" });

double x = 1.5, y = 1.5; // Tiles.
int score = 0;
while (enemies.Status == Status.Playing)
{
    // Your own code moves the player and keeps the score.
    if (level[(int)y, (int)x + 1] != 1) x += 0.125;
    if (level[(int)y, (int)x] == 2)
    {
        level[(int)y, (int)x] = 0;
        score += 10;
    }

    // 2. In each frame, say where he is, and hear what happened.
    foreach (GameEvent happened in enemies.Follow(x, y, Direction.Right))
    {
        if (happened.Kind == EventKind.Caught) Console.WriteLine($"Caught, with {score} points");
    }
}

// 3. Draw the ghosts where they are.
foreach (Ghost ghost in enemies.Ghosts) Console.WriteLine($"A ghost is at {ghost.Tile}");
