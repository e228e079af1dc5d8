#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text;

namespace Ghostwalk
{
    /// <summary>A level that has been read. It never changes, and needs no disposing.</summary>
    public sealed class Maze
    {
        private const long MostFileBytes = 64 << 20;

        private readonly List<(string, byte[])> fields = new();

        private Maze(string name, byte[]? content, ReadOptions? options, Func<string, byte[]?>? openSideFile)
        {
            fields.Add(Request.Field("maze", name ?? throw new ArgumentNullException(nameof(name))));
            if (content != null) fields.Add(("maze-text", content));
            if (options != null) fields.AddRange(options.Fields());

            // A side file may name others, so the maze is read until it wants no more.
            var tried = new HashSet<string>();
            for (; ; )
            {
                using var request = new Request(fields);
                bool isRead = Native.gwb_request_read(request.Handle) != 0;
                int given = fields.Count;
                foreach (string path in request.Output("missing-files").Split('\0', StringSplitOptions.RemoveEmptyEntries))
                {
                    if (tried.Add(path) && openSideFile?.Invoke(path) is byte[] file) fields.Add(("file:" + path, file));
                }
                if (fields.Count > given) continue;
                Text = isRead ? request.Output("drawing") : throw request.Refusal();
                return;
            }
        }

        /// <summary>The maze as the reader understood it, a row to a line: # is wall, . a dot, and _ floor.</summary>
        public string Text { get; }

        /// <summary>Tiles.</summary>
        public int Width => Text.IndexOf('\n', StringComparison.Ordinal);

        /// <summary>Tiles.</summary>
        public int Height => Text.Length / (Width + 1);

        /// <summary>Returns a built-in level, such as "classic" or "museum".</summary>
        public static Maze Level(string name, ReadOptions? options = null) => new(name, null, options, null);

        /// <summary>Reads a file of any format, and the files that it names.</summary>
        public static Maze Load(string path, ReadOptions? options = null)
        {
            byte[] content = ReadFile(path);
            string folder = Path.GetDirectoryName(Path.GetFullPath(path)) ?? "";
            return new(path, content, options, side =>
            {
                // A pipe or a device has no length, and might never end.
                var file = new FileInfo(Path.Combine(folder, side));
                return file.Exists && file.Length > 0 ? ReadFile(file.FullName) : null;
            });
        }

        /// <summary>Reads a text: a drawing, a level file, or any other format.</summary>
        public static Maze Parse(string text, ReadOptions? options = null) =>
            new("maze", Encoding.UTF8.GetBytes(text), options, null);

        /// <summary>Reads a file that your engine has loaded.</summary>
        /// <param name="content">The file's bytes.</param>
        /// <param name="name">Its name, for messages and for its extension.</param>
        /// <param name="options">How to read it.</param>
        /// <param name="openSideFile">Returns a file that it names, such as a tileset, or null.</param>
        public static Maze FromBytes(
            byte[] content, string name, ReadOptions? options = null, Func<string, byte[]?>? openSideFile = null) =>
            new(name, content.ToArray(), options, openSideFile);

        /// <summary>Reads your own array of numbers, enumerators or flags, indexed [y, x].</summary>
        public static Maze FromArray<T>(T[,] tiles, ReadOptions? options = null) where T : struct, IConvertible
        {
            int width = (tiles ?? throw new ArgumentNullException(nameof(tiles))).GetLength(1);
            T[] flat = tiles.Cast<T>().ToArray();
            return FromRows(Enumerable.Range(0, tiles.GetLength(0)).Select(y => flat.AsSpan(y * width, width).ToArray()), options);
        }

        /// <summary>Reads your own rows of numbers, enumerators or flags, from the top.</summary>
        public static Maze FromRows<T>(IEnumerable<IEnumerable<T>> rows, ReadOptions? options = null) where T : struct, IConvertible
        {
            long[][] values = rows.Select(row => row.Select(tile => tile.ToInt64(CultureInfo.InvariantCulture)).ToArray()).ToArray();
            int uneven = Array.FindIndex(values, row => row.Length != values[0].Length);
            if (uneven >= 0)
            {
                throw new ArgumentException(
                    $"Row {uneven} has {values[uneven].Length} tiles, and row 0 has {values[0].Length}. Make them equal.", nameof(rows));
            }
            return new("maze.rows", Encoding.UTF8.GetBytes(Writer.Json(values)), options, null);
        }

        /// <summary>Starts a game in real time, with speeds, a house, items and contact.</summary>
        public Game Play(GameOptions? options = null) => new(fields, options ?? new());

        /// <summary>Starts a game in turns, whose ghosts move a whole tile at a time.</summary>
        public TileGame PlayTiles(GameOptions? options = null) => new(fields, options ?? new());

        private static byte[] ReadFile(string path) => new FileInfo(path).Length <= MostFileBytes
            ? File.ReadAllBytes(path)
            : throw new GhostwalkException($"{path}: it is over 64 MiB. Crop the maze, or save only its layer.");
    }
}
