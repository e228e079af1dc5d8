using System;
using System.IO;
using System.Linq;
using System.Threading.Tasks;
using static Ghostwalk.Tests.Program;

namespace Ghostwalk.Tests
{
    internal static class Refusals
    {
        public static void BadMazesAndOptionsSayWhatIsWrong()
        {
            Throws<ArgumentException>("Row 1 has 2 tiles", () => Maze.FromRows(new[] { new int[3], new int[2] }));
            Throws<ArgumentNullException>("", () => Maze.FromRows(new[] { new int[3], null! }));
            Throws<ArgumentNullException>("", () => Maze.Parse(null!));
            Throws<GhostwalkException>("", () => Maze.FromArray(new int[0, 0]));
            Throws<GhostwalkException>("", () => Maze.FromBytes(Array.Empty<byte>(), "empty.png"));
            Throws<FileNotFoundException>("", () => Maze.Load("absent.txt"));
            Throws<GhostwalkException>("one of classic", () => Maze.Level("clasic"));
            Throws<GhostwalkException>("no such file", () => Maze.Parse("format = 2\n[maze]\nfile = \"absent.txt\"\n"));
            Maze maze = Maze.Level("museum");
            Throws<GhostwalkException>("Whim: ", () => maze.Play(new GameOptions { Whim = 257 }));
            Throws<GhostwalkException>("Rules: ", () => maze.Play(new GameOptions { Rules = (Rules)99 }));
            Throws<GhostwalkException>("ghost_speed = -1", () => maze.Play(new GameOptions { Settings = new() { Stage = new StageTable { GhostSpeed = -1 } } }));
            Throws<GhostwalkException>("no ghost 9", () => maze.Play(new GameOptions { Targets = { [9] = scene => scene.Player } }));
            Throws<GhostwalkException>("has no target", () => maze.Play(new GameOptions { Targets = { [0] = scene => scene.Player } }));
        }

        public static void ARefusedActionChangesNothing()
        {
            using Game game = Maze.Level("classic").Play();
            byte[] saved = game.Save();
            byte[] damaged = saved.Select((each, i) => (byte)(i == 100 ? ~each : each)).ToArray();
            foreach (Action action in new Action[]
            {
                () => game.Step((Direction)4), () => game.Step((Direction)(-1)), () => game.Follow(double.NaN, 1), () => game.Follow(1, 1e300),
                () => game.EatGhost(4), () => game.Release(-1), () => game.SetOpen(int.MaxValue, 0, true), () => game.SetCost(1, 1, 256),
                () => game.PlaceGhost(0, 0, 0, Direction.Up), () => game.StepAll(new PlayerInput[2]), () => game.Restart(1, 0),
                () => game.Load(damaged), () => game.Load(saved[..50]), () => game.Load(Array.Empty<byte>()),
                () => game.Load(Maze.Level("classic").Play(new GameOptions { Whim = 1 }).Save()),
            })
            {
                Throws<GhostwalkException>("", action);
                Same(true, saved.SequenceEqual(game.Save()));
            }
        }

        public static void AnExceptionInATargetFunctionUndoesTheStep()
        {
            Action meddle = () => { };
            var options = new GameOptions { Ghosts = "phantom", Targets = { [0] = scene => { meddle(); return scene.Player; } } };
            TileGame game = Maze.Level("pocket").PlayTiles(options);
            void Play()
            {
                for (int turn = 0; turn < 20; ++turn)
                {
                    byte[] saved = game.Save();
                    try
                    {
                        game.TakeTurn(1);
                    }
                    catch
                    {
                        Same(true, saved.SequenceEqual(game.Save()));
                        throw;
                    }
                }
            }
            meddle = () => throw new FormatException("mine");
            Throws<FormatException>("mine", Play);
            Throws<FormatException>("mine", () => Maze.Level("pocket").PlayTiles(options).TakeTurn());
            meddle = () => game.TakeTurn();
            Throws<GhostwalkException>("its own game", Play);
            meddle = () => game.Clone();
            Throws<GhostwalkException>("its own target function", Play);
            meddle = game.Dispose;
            Throws<ObjectDisposedException>("", Play);
            Throws<ObjectDisposedException>("", () => game.Clone());
        }

        public static void ThreadsMayShareAGame()
        {
            using Game game = Maze.Level("classic").Play(new GameOptions { Settings = new() { Settings = new() { Contact = Contact.None } } });
            Parallel.For(0, 5000, frame => _ = game.Step().Count + game.Cells.Count);
            Same(5000, game.Summary.Frame);
        }
    }
}
