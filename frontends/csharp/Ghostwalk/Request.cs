#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Ghostwalk
{
    /// <summary>Ghostwalk has refused a maze, an option or an action. The call has changed nothing.</summary>
    public sealed class GhostwalkException : Exception
    {
        internal GhostwalkException(string message) : base(message) { }
    }

    /// <summary>Sends a maze and its options to the native library, and fetches what comes of them.</summary>
    internal sealed class Request : IDisposable
    {
        public Request(IEnumerable<(string Name, byte[] Value)> fields)
        {
            NativeLoader.Load();
            Handle = Native.gwb_request_new();
            Add(Field("spelling", "csharp"));
            foreach (var field in fields) Add(field);
        }

        public RequestHandle Handle { get; }

        public static (string, byte[]) Field(string name, string value) => (name, Encoding.UTF8.GetBytes(value));

        public static byte[] Terminated(string text) => Encoding.UTF8.GetBytes(text + "\0");

        public string Output(string name)
        {
            IntPtr start = Native.gwb_request_output(Handle, Terminated(name), out UIntPtr bytes);
            return start != IntPtr.Zero ? Marshal.PtrToStringUTF8(start, (int)bytes) : throw Refusal();
        }

        public GhostwalkException Refusal() => new(Output("message"));

        public void Dispose() => Handle.Dispose();

        private void Add((string Name, byte[] Value) field) =>
            Native.gwb_request_add(Handle, Terminated(field.Name), field.Value, (UIntPtr)field.Value.Length);
    }
}
