using System;
using System.IO;
using System.Linq;
using static Ghostwalk.Tests.Program;

namespace Ghostwalk.Tests
{
    internal static class Playing
    {
        private enum Ground { Grass, Rock = 7 }

        public static void TheScriptedGameHasTheHashesOfC()
        {
            string folder = Path.Combine(Root, "tests", "data", "scripted");
            Maze maze = Maze.Load(Path.Combine(folder, "level.toml"));
            var options = new GameOptions { Seed = 7 };
            Same(File.ReadAllText(Path.Combine(folder, "hash.txt")), $"{Script(maze.Play(options))} {Script(maze.PlayTiles(options))}\n");
        }

        public static void EveryActionHasAMember()
        {
            string[] members = new[] { typeof(Game), typeof(TileGame), typeof(PlayerInput) }
                .SelectMany(type => type.GetMembers()).Select(member => member.Name).Append("SetMoves").ToArray();
            Same("", string.Join(" ", Enum.GetNames(typeof(Game).Assembly.GetType("Ghostwalk.Act")!).Except(members)));
        }

        public static void ArraysRowsAndTextGiveOneMaze()
        {
            var options = new ReadOptions { Walls = (int)Ground.Rock };
            Ground[][] rows = "##### #___# #_#_# #####".Split(' ')
                .Select(row => row.Select(tile => tile == '#' ? Ground.Rock : Ground.Grass).ToArray()).ToArray();
            var flags = new bool[4, 5];
            for (int i = 0; i < 20; ++i) flags[i / 5, i % 5] = rows[i / 5][i % 5] == Ground.Rock;
            Maze maze = Maze.Parse("#####\r\n#___#\r\n#_#_#\r\n#####\r\n");
            Same((5, 4), (maze.Width, maze.Height));
            Same(maze.Text, Maze.FromRows(rows, options).Text);
            Same(maze.Text, Maze.FromArray(flags, new ReadOptions { Walls = 1 }).Text);
        }

        public static void ALevelFileFindsItsMazeBesideIt()
        {
            string folder = Directory.CreateDirectory("niveaux é").FullName;
            File.WriteAllText(Path.Combine(folder, "mâze.txt"), "#####\n#P.G#\n#####\n");
            File.WriteAllText(Path.Combine(folder, "level.toml"), "format = 2\n[maze]\nfile = \"mâze.txt\"\n");
            Same("#####\n#P.G#\n#####\n", Maze.Load(Path.Combine(folder, "level.toml")).Text);
        }

        public static void SettingsSayWhatALevelFileCan()
        {
            using Game game = Maze.Level("pocket").Play(new GameOptions
            {
                Rules = Rules.Arcade,
                Settings = new LevelSettings
                {
                    Settings = new SettingsTable { Contact = Contact.None, Players = 2, Rng = new long[] { 1, 2, 2, 2 } },
                    Stage = new StageTable { GhostSpeed = 7.5, Schedule = new[] { (Mode.Chase, 0) } },
                    Board = new BoardTable { NoTurn = new[] { (4, 3, Direction.Down) } },
                    Door = new[] { new DoorTable { Tiles = new Tile[] { (1, 2) } } },
                    Goal = new GoalTable { Exit = (1, 1) },
                    Ghost = new[] { new GhostTable { Name = GhostName.Pathfinder, Start = (7, 3) } },
                },
            });
            Same(("pathfinder", Cell.Wall, new Tile(1, 1), Mode.Chase), (game.GhostNames.Single(), game.CellAt(1, 2), game.Exit!.Value, game.Summary.Mode));
            for (int frame = 0; frame < 600; ++frame) game.StepAll(new[] { PlayerInput.Move(7.5, 9.5), PlayerInput.Steer(Direction.Right) });
            Same((Status.Playing, new Tile(7, 9), new Tile(13, 9)), (game.Status, game.Player.Tile, game.Players[1].Tile));
        }

        public static void ACloneAndASaveGoOnAlike()
        {
            using Game game = Maze.Level("classic").Play();
            for (int frame = 0; frame < 100; ++frame) game.Step(Direction.Left);
            byte[] saved = game.Save();
            using Game clone = game.Clone();
            game.EatGhost(0);
            Same((Activity.Eyes, Activity.Maze), (game.Ghosts[0].Activity, clone.Ghosts[0].Activity));
            game.Load(saved);
            Same(Script(clone), Script(game));
        }

        public static void AGhostGoesWhereYourFunctionSays()
        {
            Maze maze = Maze.Parse("#######\n#P__G_#\n#_#_#_#\n#_____#\n#######\n");
            Tile AfterTheJunction(GameOptions options)
            {
                using TileGame game = maze.PlayTiles(options);
                game.TakeTurn();
                game.TakeTurn();
                return game.Ghosts[0].Tile;
            }
            var options = new GameOptions { Ghosts = "phantom" };
            Same(new Tile(2, 1), AfterTheJunction(options));
            options.Targets[0] = scene => (scene.Player.X + 2, scene.Player.Y + 2);
            Same(new Tile(3, 2), AfterTheJunction(options));
        }

        public static void AFrameAllocatesNothing()
        {
            var options = new GameOptions { Targets = { [1] = scene => scene.Corner } };
            using Game game = Maze.Level("classic").Play(options);
            var save = new byte[game.Save(Array.Empty<byte>())];
            long allocated = 0;
            for (int round = 0; round < 2; ++round)
            {
                game.Restart();
                allocated = -GC.GetAllocatedBytesForCurrentThread();
                for (int frame = 0; frame < 1000; ++frame)
                {
                    _ = game.Step((Direction)(frame / 40 % 4)).Count + game.Ghosts.Count + game.Player.X + game.Save(save);
                    _ = game.Target(1);
                    if (game.Status != Status.Playing) game.NextLife();
                }
                allocated += GC.GetAllocatedBytesForCurrentThread();
            }
            Same(0L, allocated);
        }

        /// <summary>Plays the script of tests/data/scripted.</summary>
        private static long Script(Mover mover)
        {
            long hash = 0;
            int dice = 1;
            void Add(params int[] numbers) => hash = numbers.Aggregate(hash, (sum, number) => (sum * 31 + number) % 1000000007);
            Direction way = default;
            for (int i = 0; i < 3000; ++i)
            {
                if (i % 100 == 50) mover.Noise(8, 3, 12);
                if (i % 400 == 200) mover.SetOpen(9, 3, i % 800 == 600);
                if (i == 1000) mover.SetCost(14, 5, 4);
                if (i % 700 == 600) mover.Frighten(120);
                if (mover is TileGame || i % 16 == 0) way = (Direction)((dice = (dice * 75 + 74) % 65537) % 4);
                var game = mover as Game;
                if (game != null) game.Step(way);
                if (mover is TileGame turns)
                {
                    if (turns.TryMove(turns.Player.Tile.X, turns.Player.Tile.Y, way) is Move move) turns.Report(move.Tile.X, move.Tile.Y, way);
                    Add(turns.TakeTurn(1) + 1 ?? 0);
                }
                foreach (GameEvent each in mover.Events) Add((int)each.Kind, each.Tile.X, each.Tile.Y);
                foreach (Ghost each in mover.Ghosts) Add(each.Tile.X, each.Tile.Y, (int)each.Heading);
                Add(mover.Player.Tile.X, mover.Player.Tile.Y, (int)mover.Player.Facing);
                if (game?.Status == Status.Caught) game.NextLife();
                else if (game?.Status == Status.Cleared) game.NextLevel();
            }
            return hash;
        }
    }
}
