using Ghostwalk;
using Godot;

// Put this on a Node2D at the maze's top left. Give it your player, and a child sprite for each ghost.
// Godot calls _PhysicsProcess 60 times a second unless you change it, which is the game's own rate.
public partial class Enemies : Node2D
{
    [Export] public string Level { get; set; } = "res://level.txt";
    [Export] public Node2D Player { get; set; }
    [Export] public float TileSize { get; set; } = 16; // Pixels.

    private Game game;

    public override void _Ready() => game = Maze.FromBytes(Godot.FileAccess.GetFileAsBytes(Level), Level).Play();

    public override void _PhysicsProcess(double delta)
    {
        Vector2 place = ToLocal(Player.GlobalPosition) / TileSize;
        foreach (GameEvent happened in game.Follow(place.X, place.Y))
        {
            if (happened.Kind == EventKind.Caught) GD.Print("Caught!");
        }
        for (int i = 0; i < GetChildCount() && i < game.Ghosts.Count; ++i)
        {
            GetChild<Node2D>(i).Position = new Vector2(game.Ghosts[i].X, game.Ghosts[i].Y) * TileSize;
        }
    }

    public override void _ExitTree() => game?.Dispose();
}
