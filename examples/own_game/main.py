import ghostwalk

# This is your level. 1 is a wall, 2 a coin, and 3 and 4 are where the player and a ghost start.
level = [
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
    [1, 3, 2, 2, 2, 2, 2, 2, 2, 2, 1],
    [1, 0, 1, 1, 1, 0, 1, 1, 1, 0, 1],
    [1, 0, 0, 0, 0, 0, 0, 0, 0, 4, 1],
    [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
]

# 1. Say what your numbers mean, and choose the enemies.
maze = ghostwalk.read_maze(level, walls=[1], player_start=[3], ghost_start=[4])
enemies = maze.play(ghosts=["blinky"])

x, y = 1.5, 1.5  # The player starts in the middle of tile 1,1.
score = 0
while enemies.status == "playing":
    # Your own code moves the player and keeps the score.
    if level[int(y)][int(x) + 1] != 1:
        x += 1 / 8
    if level[int(y)][int(x)] == 2:
        level[int(y)][int(x)] = 0
        score += 10

    # 2. In each frame, say where he is, and hear what happened.
    for event in enemies.follow(x, y, "right"):
        if event.kind == "caught":
            print(f"Caught, with {score} points")

# 3. Draw the ghosts where they are.
for ghost in enemies.ghosts:
    print(f"A ghost is at {ghost.tile[0]},{ghost.tile[1]}")
