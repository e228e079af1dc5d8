using Ghostwalk;
using UnityEngine;

// Put this on any object. Give it a level's text, your player, and a sprite for each ghost. A tile is one unit,
// and the maze hangs down from the origin.
public sealed class Enemies : MonoBehaviour
{
    [SerializeField] private TextAsset level;
    [SerializeField] private Transform player;
    [SerializeField] private Transform[] sprites;

    private Game game;
    private float owed; // Frames.

    private void Start() => game = Maze.Parse(level.text).Play();

    private void Update()
    {
        // The game runs at 60 frames a second, whatever the screen does.
        for (owed += Time.deltaTime * 60; owed >= 1; --owed)
        {
            foreach (GameEvent happened in game.Follow(player.position.x, -player.position.y))
            {
                if (happened.Kind == EventKind.Caught) Debug.Log("Caught!");
            }
        }
        for (int i = 0; i < sprites.Length && i < game.Ghosts.Count; ++i)
        {
            sprites[i].position = new Vector3(game.Ghosts[i].X, -game.Ghosts[i].Y, 0);
        }
    }

    private void OnDestroy() => game?.Dispose();
}
