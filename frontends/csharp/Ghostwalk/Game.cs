#nullable enable
using System;
using System.Collections.Generic;

namespace Ghostwalk
{
    /// <summary>What one of several players does in a frame.</summary>
    public readonly struct PlayerInput
    {
        private PlayerInput((double, double)? place, Direction? direction) => (Place, Direction) = (place, direction);

        internal (double X, double Y)? Place { get; }

        internal Direction? Direction { get; }

        /// <summary>The game steers him by a stick.</summary>
        public static PlayerInput Steer(Direction? stick) => new(null, stick);

        /// <summary>Your code has moved him to this place, in tiles.</summary>
        public static PlayerInput Move(double x, double y, Direction? facing = null) => new((x, y), facing);
    }

    /// <summary>A game in real time. Step it 60 times a second. A place is in tiles, so the middle of tile 0 is 0.5.</summary>
    public sealed class Game : Mover
    {
        internal Game(IEnumerable<(string, byte[])> maze, GameOptions options) : base(maze, options, false) { }

        private Game(Game original) : base(original) { }

        /// <summary>Whether the game goes on.</summary>
        public Status Status => Summary.Status;

        /// <summary>Returns an independent copy, for rollback or looking ahead.</summary>
        public Game Clone() => new(this);

        /// <summary>Plays a frame in which the stick steers the first player, and returns its events.</summary>
        public ArraySegment<GameEvent> Step(Direction? stick = null) => List<GameEvent>(Act.Step, Number(stick));

        /// <summary>Plays a frame with a first player whom your code moves, and returns its events.</summary>
        public ArraySegment<GameEvent> Follow(double x, double y, Direction? facing = null) =>
            List<GameEvent>(Act.Follow, Eighths(x), Eighths(y), Number(facing));

        /// <summary>Plays a frame with an input for each player, and returns its events. Those who have none stand still.</summary>
        public ArraySegment<GameEvent> StepAll(IReadOnlyList<PlayerInput> inputs)
        {
            if (inputs == null) throw new ArgumentNullException(nameof(inputs));
            lock (Gate)
            {
                for (int player = 0; player < inputs.Count; ++player)
                {
                    int direction = Number(inputs[player].Direction);
                    _ = inputs[player].Place is var (x, y)
                        ? Do(Act.Move, Eighths(x), Eighths(y), direction, player)
                        : Do(Act.Steer, direction, player);
                }
                return List<GameEvent>(Act.StepAll, inputs.Count);
            }
        }

        /// <summary>Sends everybody back to their starts.</summary>
        public void NextLife() => Do(Act.NextLife);

        /// <summary>Begins the next level.</summary>
        public void NextLevel() => Do(Act.NextLevel);

        /// <summary>Lets a ghost out of the house.</summary>
        public void Release(int ghost) => Do(Act.Release, ghost);

        /// <summary>Sends a ghost home as eyes, frightened or not.</summary>
        public void EatGhost(int ghost) => Do(Act.EatGhost, ghost);

        /// <summary>Puts a player on a tile, without his passing any between.</summary>
        public void PlacePlayer(int x, int y, Direction? facing = null, int player = 0) => Do(Act.PlacePlayer, x, y, Number(facing), player);

        /// <summary>Takes a tile's dot or energizer.</summary>
        public void RemoveItem(int x, int y) => Do(Act.RemoveItem, x, y);

        /// <summary>Returns the tile that a ghost aims at, if it aims anywhere.</summary>
        public Tile? Target(int ghost) => First<Tile>(Act.Target, ghost);

        /// <summary>Returns up to 64 tiles that a ghost would pass if its target stayed put.</summary>
        public ArraySegment<Tile> Forecast(int ghost) => List<Tile>(Act.Forecast, ghost);

        /// <summary>NaN and whatever is too large become a number that is refused.</summary>
        private static int Eighths(double tiles) => Math.Abs(tiles) < int.MaxValue / 8 ? (int)Math.Floor(tiles * 8) : int.MinValue;
    }

    /// <summary>A game in turns. Your code moves the players, and decides what follows from a touch.</summary>
    public sealed class TileGame : Mover
    {
        internal TileGame(IEnumerable<(string, byte[])> maze, GameOptions options) : base(maze, options, true) { }

        private TileGame(TileGame original) : base(original) { }

        /// <summary>Returns an independent copy, for rollback or looking ahead.</summary>
        public TileGame Clone() => new(this);

        /// <summary>Says which tile a player is on, and returns the events, such as a door that his key opens.</summary>
        public ArraySegment<GameEvent> Report(int x, int y, Direction? facing = null, int player = 0) =>
            List<GameEvent>(Act.Report, x, y, Number(facing), player);

        /// <summary>Moves each ghost, and returns the first that touched a player. The schedule, fright and patience count the turn as so many frames.</summary>
        public int? TakeTurn(int frames = 8) => Toucher(Do(Act.TakeTurn, frames));

        /// <summary>Does the same, but moves only the ghosts for which <paramref name="moves"/> is true.</summary>
        public int? TakeSomeTurns(IReadOnlyList<bool> moves, int frames = 8)
        {
            if (moves?.Count != GhostNames.Count) throw new ArgumentException("Give one flag for each ghost.", nameof(moves));
            lock (Gate)
            {
                for (int ghost = 0; ghost < moves.Count; ++ghost) _ = Do(Act.SetMoves, ghost, moves[ghost] ? 1 : 0);
                return Toucher(Do(Act.TakeSomeTurns, frames));
            }
        }

        private static int? Toucher(int result) => result > 0 ? result - 1 : null;
    }
}
