#nullable enable
using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;

namespace Ghostwalk
{
    /// <summary>
    /// Finds the native library where the host has not. .NET and Unity find it by themselves. Mono, and a host that
    /// loads assemblies from memory without reading deps.json, do not look under runtimes/.
    /// </summary>
    internal static class NativeLoader
    {
        private static bool isLoaded;

        [DllImport("kernel32", CharSet = CharSet.Unicode, ExactSpelling = true)]
        private static extern IntPtr LoadLibraryW(string path);

        [DllImport("libdl.so.2", ExactSpelling = true)]
        private static extern IntPtr dlopen(byte[] path, int flags);

        public static void Load()
        {
            if (isLoaded) return;
            bool isWindows = RuntimeInformation.IsOSPlatform(OSPlatform.Windows);
            string file = isWindows ? Native.Library + ".dll" : $"lib{Native.Library}.so";
            string platform = Path.Combine("runtimes", isWindows ? "win-x64" : "linux-x64", "native");
            string own = typeof(NativeLoader).Assembly.Location;
            string[] paths = new[] { own.Length > 0 ? Path.GetDirectoryName(own) : null, AppContext.BaseDirectory }
                .Where(folder => !string.IsNullOrEmpty(folder))
                .SelectMany(folder => new[] { Path.Combine(folder!, file), Path.Combine(folder!, platform, file) })
                .Distinct()
                .ToArray();

            // Both systems answer a later request by name with the library that is already loaded.
            if (paths.FirstOrDefault(File.Exists) is string found)
            {
                const int bindNow = 2;
                if (isWindows) _ = LoadLibraryW(found);
                else if (RuntimeInformation.IsOSPlatform(OSPlatform.Linux)) _ = dlopen(Request.Terminated(found), bindNow);
            }
            try
            {
                _ = Native.gwb_explain(0);
            }
            catch (Exception cause) when (cause is DllNotFoundException or BadImageFormatException)
            {
                throw new DllNotFoundException(
                    $"Ghostwalk could not load {file}. The package has it for 64-bit Intel and AMD processors, under " +
                    $"Windows and Linux, and this is {RuntimeInformation.ProcessArchitecture} under " +
                    $"{RuntimeInformation.OSDescription}. Put it at one of these paths: {string.Join(", ", paths)}.",
                    cause);
            }
            isLoaded = true;
        }
    }
}
