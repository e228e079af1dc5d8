#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Ghostwalk
{
    /// <summary>A tile, counted from 0,0 at the top left. A pair such as (3, 5) is one too.</summary>
    public readonly partial struct Tile : IEquatable<Tile>
    {
        /// <summary>Makes a tile.</summary>
        public Tile(int x, int y) => (this.x, this.y) = (x, y);

        /// <summary>Makes a tile of a pair.</summary>
        public static implicit operator Tile((int X, int Y) pair) => new(pair.X, pair.Y);

        /// <summary>Returns whether two tiles are the same.</summary>
        public static bool operator ==(Tile a, Tile b) => a.Equals(b);

        /// <summary>Returns whether two tiles differ.</summary>
        public static bool operator !=(Tile a, Tile b) => !a.Equals(b);

        /// <inheritdoc/>
        public bool Equals(Tile other) => x == other.x && y == other.y;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Tile other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(x, y);

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"{x},{y}");
    }

    /// <summary>Some of a maze's own cell values: a number, an array of them, or a text such as "#,X,100-199".</summary>
    public sealed class ValueList
    {
        private readonly string text;

        private ValueList(string text) => this.text = text;

        /// <summary>Makes a list of a text.</summary>
        public static implicit operator ValueList(string values) => new(values ?? "");

        /// <summary>Makes a list of one number.</summary>
        public static implicit operator ValueList(int value) => new(Writer.Text(value));

        /// <summary>Makes a list of numbers.</summary>
        public static implicit operator ValueList(int[] values) => new(Writer.Text(values));

        /// <inheritdoc/>
        public override string ToString() => text;
    }

    /// <summary>A value that may be given in two ways. Assign either to it.</summary>
    public sealed class Either<TFirst, TSecond> : IWrapper
    {
        private readonly object? value;

        private Either(object? value) => this.value = value;

        object? IWrapper.Value => value;

        /// <summary>Gives it in the first way.</summary>
        public static implicit operator Either<TFirst, TSecond>(TFirst value) => new(value);

        /// <summary>Gives it in the second way.</summary>
        public static implicit operator Either<TFirst, TSecond>(TSecond value) => new(value);
    }

    /// <summary>Named values, of which those that are null are left as they were.</summary>
    public abstract class Table
    {
        internal abstract (string Name, object? Value)[] Entries();

        /// <summary>Returns the entries as a request's fields.</summary>
        internal IEnumerable<(string, byte[])> Fields() =>
            from entry in Entries()
            where entry.Value != null
            select Request.Field(entry.Name, entry.Value is Table ? Writer.Json(entry.Value) : Writer.Text(entry.Value));
    }

    internal interface IWrapper
    {
        object? Value { get; }
    }

    /// <summary>Writes values for the native library. .NET Standard has no writer of JSON.</summary>
    internal static class Writer
    {
        /// <summary>Writes a value as the command line takes it.</summary>
        public static string Text(object? value) => Plain(value) switch
        {
            string text => text,
            IEnumerable items => string.Join(",", items.Cast<object?>().Select(Text)),
            var other => Convert.ToString(other, CultureInfo.InvariantCulture) ?? "",
        };

        public static string Json(object? value) => Plain(value) switch
        {
            null => "null",
            bool flag => flag ? "true" : "false",
            string text => $"\"{string.Concat(text.Select(Escaped))}\"",
            Table table => $"{{{string.Join(",", table.Entries().Select(each => Json(each.Name) + ":" + Json(each.Value)))}}}",
            IEnumerable items => $"[{string.Join(",", items.Cast<object?>().Select(Json))}]",
            var number => Text(number),
        };

        private static object? Plain(object? value) => value switch
        {
            IWrapper wrapper => Plain(wrapper.Value),
            ValueList list => list.ToString(),
            Tile tile => new[] { tile.X, tile.Y },
            ValueTuple<int, int, Direction> pose => new object[] { pose.Item1, pose.Item2, pose.Item3 },
            ValueTuple<Mode, int> phase => new object[] { phase.Item1, phase.Item2 },
            Enum choice => Words.Of(choice).ElementAtOrDefault(Convert.ToInt32(choice, CultureInfo.InvariantCulture)) ?? choice.ToString(),
            _ => value,
        };

        private static string Escaped(char letter) =>
            letter is < ' ' or '"' or '\\' ? FormattableString.Invariant($"\\u{(int)letter:X4}") : letter.ToString();
    }
}
