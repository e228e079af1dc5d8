#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Ghostwalk
{
    /// <summary>The functions of bindings.h.</summary>
    internal static class Native
    {
        public const string Library = "ghostwalk_native";
        private const CallingConvention Cdecl = CallingConvention.Cdecl;

        [UnmanagedFunctionPointer(Cdecl)]
        public delegate byte Target(int ghost, IntPtr scene, IntPtr target);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern RequestHandle gwb_request_new();

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gwb_request_free(IntPtr request);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gwb_request_add(RequestHandle request, byte[] name, byte[] value, UIntPtr bytes);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte gwb_request_read(RequestHandle request);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr gwb_request_output(RequestHandle request, byte[] name, out UIntPtr bytes);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern GameHandle gwb_game_start(RequestHandle request, byte byTiles, Target target);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern GameHandle gwb_game_clone(GameHandle game);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void gwb_game_free(IntPtr game);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr gwb_explain(int status);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int gwb_game_act(GameHandle game, Act action, int a, int b, int c, int d);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern IntPtr gwb_game_list(GameHandle game);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern UIntPtr gwb_game_save(GameHandle game, [Out] byte[] bytes, UIntPtr capacity);

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int gwb_game_load(GameHandle game, byte[] bytes, UIntPtr count);
    }

    internal sealed class RequestHandle : SafeHandle
    {
        public RequestHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.gwb_request_free(handle);
            return true;
        }
    }

    internal sealed class GameHandle : SafeHandle
    {
        public GameHandle() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.gwb_game_free(handle);
            return true;
        }
    }
}
