"""A maze game in pygame. Steer with the arrow keys. Usage: python main.py [MAZE]"""

from __future__ import annotations

import sys

import ghostwalk
import numpy as np
import pygame

STICKS: dict[int, ghostwalk.Direction] = {
    pygame.K_UP: "up",
    pygame.K_LEFT: "left",
    pygame.K_DOWN: "down",
    pygame.K_RIGHT: "right",
}
STEPS = {"up": (0, -1), "left": (-1, 0), "down": (0, 1), "right": (1, 0)}
POINTS = {"dot_eaten": 10, "energizer_eaten": 50, "ghost_eaten": 200}
HUNTER_COLOURS = ["tomato", "orchid", "orange", "yellowgreen"]
WINDOW_PIXELS = 720  # The longer side of the maze.
SCORE_PIXELS = 32


class Play:
    """Ghostwalk moves everybody. The score and the lives are ours."""

    def __init__(self, maze: ghostwalk.Maze) -> None:
        self.game = maze.play()
        self.doors = maze.to_dict().get("door", [])
        self.stick: ghostwalk.Direction | None = None
        self.score, self.lives = 0, 3

    def step(self) -> None:
        for event in self.game.step(self.stick):
            self.score += POINTS.get(event.kind, 0)
        if self.game.status == "caught":
            self.lives -= 1
            self.stick = None
            self.game.next_life()
        elif self.game.status == "cleared" or self.game.player.tile == self.game.exit:
            self.game.next_level()


def draw(screen: pygame.surface.Surface, play: Play, size: int) -> None:
    """`size` is the pixels to a tile."""
    game = play.game

    def fill(colour: str, x: int, y: int) -> None:
        screen.fill(colour, (x * size, y * size, size, size))

    def disc(colour: str, x: float, y: float, radius: float) -> None:
        pygame.draw.circle(screen, colour, (x * size, y * size), radius * size)

    def pointer(x: float, y: float, direction: ghostwalk.Direction) -> None:
        disc("white", x + STEPS[direction][0] / 4, y + STEPS[direction][1] / 4, 0.2)

    screen.fill("gray7")
    for ghost in game.ghosts:
        for tile in game.in_view(ghost.number):
            fill("firebrick4" if ghost.alert == "chase" else "gray20", *tile)
    if game.exit:
        fill("seagreen", *game.exit)
    cells = game.cells
    for kind, colour in ("wall", "slategray4"), ("door", "tan"):
        for y, x in np.argwhere(cells == kind).tolist():
            fill(colour, x, y)
    for kind, radius in ("dot", 0.12), ("energizer", 0.35):
        for y, x in np.argwhere(cells == kind).tolist():
            disc("ivory", x + 0.5, y + 0.5, radius)
    for door in play.doors:
        for tile in door["tiles"]:
            if "key" in door and game.cell_at(tile) == "wall":
                fill("goldenrod", *tile)
                disc("goldenrod", door["key"][0] + 0.5, door["key"][1] + 0.5, 0.3)

    player = game.player
    disc("turquoise", player.x, player.y, 0.55)
    pointer(player.x, player.y, player.facing)
    for ghost in game.ghosts:
        colour = HUNTER_COLOURS[ghost.number % len(HUNTER_COLOURS)]
        if ghost.is_frightened:
            colour = "lavender" if ghost.is_flashing else "royalblue"
        if ghost.activity not in ("eyes", "entering"):
            disc(colour, ghost.x, ghost.y, 0.55)
        pointer(ghost.x, ghost.y, ghost.heading)


def main(maze: ghostwalk.Maze) -> None:
    pygame.display.init()
    pygame.font.init()
    size = max(1, WINDOW_PIXELS // max(maze.width, maze.height))
    screen = pygame.display.set_mode((maze.width * size, maze.height * size + SCORE_PIXELS))
    pygame.display.set_caption("Ghostwalk")
    font, clock = pygame.font.Font(None, SCORE_PIXELS), pygame.time.Clock()
    play = Play(maze)
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.KEYDOWN:
                if play.lives == 0:
                    play = Play(maze)
                play.stick = STICKS.get(event.key, play.stick)
        if play.lives > 0:
            play.step()
        draw(screen, play, size)
        lives = f"Lives {play.lives}" if play.lives > 0 else "Press a key to play again"
        words = font.render(f"Score {play.score}    {lives}", True, "white")
        screen.blit(words, (8, maze.height * size + 6))
        pygame.display.flip()
        clock.tick(60)


if __name__ == "__main__":
    try:
        main(ghostwalk.read_maze(sys.argv[1] if len(sys.argv) > 1 else "classic"))
    except ghostwalk.Error as error:
        sys.exit(str(error))
