using System;
using System.Linq;
using System.Reflection;

namespace Ghostwalk.Tests
{
    /// <summary>Runs each public method of the two classes of tests. No test framework comes with the SDK.</summary>
    internal static class Program
    {
        public static string Root { get; private set; } = "";

        public static void Same<T>(T expected, T actual)
        {
            if (!Equals(expected, actual)) throw new InvalidOperationException($"Expected {expected}, and got {actual}.");
        }

        public static void Throws<T>(string words, Action action) where T : Exception
        {
            try
            {
                action();
            }
            catch (T thrown) when (thrown.Message.Contains(words, StringComparison.Ordinal))
            {
                return;
            }
            throw new InvalidOperationException($"Expected a {typeof(T).Name} that says '{words}'.");
        }

        private static void Main(string[] arguments)
        {
            Root = arguments[0];
            foreach (MethodInfo test in new[] { typeof(Playing), typeof(Refusals) }.SelectMany(tests => tests.GetMethods()).Where(each => each.IsStatic))
            {
                Console.WriteLine(test.Name);
                test.Invoke(null, null);
            }
        }
    }
}
