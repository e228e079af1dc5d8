#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace Ghostwalk
{
    /// <summary>
    /// What both kinds of game have. A list that it returns is overwritten by the next call of the same member, so that
    /// a frame allocates nothing. Use ToArray to keep one.
    /// </summary>
    public abstract class Mover : IDisposable
    {
        private readonly GameHandle handle;
        private readonly Targets targets;
        private readonly Array?[] lists = new Array?[Enum.GetValues(typeof(Act)).Length];
        private int[] numbers = Array.Empty<int>();

        private protected Mover(IEnumerable<(string, byte[])> maze, GameOptions options, bool byTiles)
        {
            var aimers = options.Targets.Keys.Select(ghost => Request.Field("own-target", Writer.Text(ghost)));
            using var request = new Request(maze.Concat(options.Fields()).Concat(aimers));
            targets = new Targets(options.Targets);
            Targets? outer = targets.Enter();
            handle = Native.gwb_game_start(request.Handle, byTiles ? (byte)1 : (byte)0, Targets.Callback);
            targets.Leave(outer);
            if (handle.IsInvalid) throw request.Refusal();
            GhostNames = request.Output("names").Split('\n', StringSplitOptions.RemoveEmptyEntries);
        }

        private protected Mover(Mover original)
        {
            lock (original.Gate) handle = Native.gwb_game_clone(original.handle);
            if (handle.IsInvalid) throw new GhostwalkException("A game cannot be cloned by its own target function, or without memory.");
            targets = original.targets.Copy();
            GhostNames = original.GhostNames;
        }

        /// <summary>The cast's names, such as "blinky" and "guard".</summary>
        public IReadOnlyList<string> GhostNames { get; }

        /// <summary>How the game stands.</summary>
        public Summary Summary => List<Summary>(Act.Summary)[0];

        /// <summary>The cast.</summary>
        public ArraySegment<Ghost> Ghosts => List<Ghost>(Act.Ghosts);

        /// <summary>The players, by number.</summary>
        public ArraySegment<Player> Players => List<Player>(Act.Players);

        /// <summary>The first player.</summary>
        public Player Player => Players[0];

        /// <summary>The events of the last step, turn or report.</summary>
        public ArraySegment<GameEvent> Events => List<GameEvent>(Act.Events);

        /// <summary>What is on each tile now, row by row.</summary>
        public ArraySegment<Cell> Cells => List<Cell>(Act.Cells);

        /// <summary>The tile that the player must reach, if the level has one.</summary>
        public Tile? Exit => First<Tile>(Act.Exit);

        /// <summary>Threads take turns by it.</summary>
        private protected object Gate { get; } = new();

        /// <summary>Returns what is on a tile now. Shut doors and all beyond the maze are wall.</summary>
        public Cell CellAt(int x, int y) => List<Cell>(Act.CellAt, x, y)[0];

        /// <summary>Returns the tiles that a ghost sees.</summary>
        public ArraySegment<Tile> InView(int ghost) => List<Tile>(Act.InView, ghost);

        /// <summary>Returns where a player's move from a tile would end, or null if he may not make it.</summary>
        public Move? TryMove(int x, int y, Direction direction) => First<Move>(Act.TryMove, x, y, (int)direction);

        /// <summary>Begins again.</summary>
        public void Restart(uint seed = 1, int level = 1) => Do(Act.Restart, unchecked((int)seed), level);

        /// <summary>Frightens the ghosts, as an energizer does.</summary>
        public void Frighten(int frames) => Do(Act.Frighten, frames);

        /// <summary>Turns each ghost back.</summary>
        public void Reverse() => Do(Act.Reverse);

        /// <summary>Puts a ghost on a tile.</summary>
        public void PlaceGhost(int ghost, int x, int y, Direction heading) => Do(Act.PlaceGhost, ghost, x, y, (int)heading);

        /// <summary>Takes a player out of the game, or brings him back to his start.</summary>
        public void SetPlaying(int player, bool plays) => Do(Act.SetPlaying, player, plays ? 1 : 0);

        /// <summary>Opens or closes any tile.</summary>
        public void SetOpen(int x, int y, bool open) => Do(Act.SetOpen, x, y, open ? 1 : 0);

        /// <summary>Sets a tile's cost, 1 to 255. Unless it slows, only shortest ways count it.</summary>
        public void SetCost(int x, int y, int cost, bool slows = true) => Do(Act.SetCost, x, y, cost, slows ? 1 : 0);

        /// <summary>Makes a noise, which guards hear within so many steps of walking.</summary>
        public void Noise(int x, int y, int loudness) => Do(Act.Noise, x, y, loudness);

        /// <summary>Returns the whole state.</summary>
        public byte[] Save()
        {
            var bytes = new byte[Save(Array.Empty<byte>())];
            _ = Save(bytes);
            return bytes;
        }

        /// <summary>Returns the size of a save in bytes, and writes one if it fits.</summary>
        public int Save(byte[] bytes)
        {
            lock (Gate) return (int)Native.gwb_game_save(handle, bytes, SizeOf(bytes));
        }

        /// <summary>Goes back to a save. It refuses one that is damaged, or of another level or release.</summary>
        public void Load(byte[] bytes)
        {
            lock (Gate) _ = Checked(-Native.gwb_game_load(handle, bytes, SizeOf(bytes)));
        }

        /// <summary>Frees the game's memory now, and not when it is collected.</summary>
        public void Dispose()
        {
            lock (Gate) handle.Dispose();
            GC.SuppressFinalize(this);
        }

        /// <summary>No value is -1, so a number that is cast to -1 must stand for something else that is refused.</summary>
        private protected static int Number(Direction? direction) =>
            direction is Direction given ? (given >= 0 ? (int)given : int.MinValue) : -1;

        private protected int Do(Act action, int a = 0, int b = 0, int c = 0, int d = 0)
        {
            lock (Gate)
            {
                int result;
                Targets? outer = targets.Enter();
                try
                {
                    result = Native.gwb_game_act(handle, action, a, b, c, d);
                }
                finally
                {
                    targets.Leave(outer);
                }
                return Checked(result);
            }
        }

        /// <summary>It returns no span, since coroutines cannot hold one, and some builds of Mono cannot read one.</summary>
        private protected ArraySegment<T> List<T>(Act action, int a = 0, int b = 0, int c = 0, int d = 0) where T : struct
        {
            lock (Gate)
            {
                int count = Do(action, a, b, c, d);
                if (count == 0) return ArraySegment<T>.Empty;
                if (lists[(int)action] is not T[] list || list.Length < count) lists[(int)action] = list = new T[2 * count + 16];
                Span<int> room = MemoryMarshal.Cast<T, int>(list.AsSpan(0, count));
                if (numbers.Length < room.Length) numbers = new int[2 * room.Length];
                Marshal.Copy(Native.gwb_game_list(handle), numbers, 0, room.Length);
                numbers.AsSpan(0, room.Length).CopyTo(room);
                return new(list, 0, count);
            }
        }

        private protected T? First<T>(Act action, int a = 0, int b = 0, int c = 0) where T : struct
        {
            ArraySegment<T> list = List<T>(action, a, b, c);
            return list.Count == 0 ? null : list[0];
        }

        private static int Checked(int result) =>
            result >= 0 ? result : throw new GhostwalkException(Marshal.PtrToStringUTF8(Native.gwb_explain(-result))!);

        private static UIntPtr SizeOf(byte[] bytes) => (UIntPtr)(bytes ?? throw new ArgumentNullException(nameof(bytes))).Length;
    }
}
