#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;

namespace Ghostwalk
{
    /// <summary>Returns the tile that a ghost chases. For replays to hold, it must depend on the scene alone.</summary>
    public delegate Tile TargetFunction(Scene scene);

    /// <summary>What a target function is told.</summary>
    public readonly struct Scene
    {
        internal Scene(IntPtr numbers)
        {
            int At(int place) => Marshal.ReadInt32(numbers, place * sizeof(int));
            Player = (At(0), At(1));
            Facing = (Direction)At(2);
            Self = (At(3), At(4));
            Leader = (At(5), At(6));
            Corner = (At(7), At(8));
        }

        /// <summary>Where the player is.</summary>
        public Tile Player { get; }

        /// <summary>The way that he faces.</summary>
        public Direction Facing { get; }

        /// <summary>Where this ghost is.</summary>
        public Tile Self { get; }

        /// <summary>Where the ghost that leads is.</summary>
        public Tile Leader { get; }

        /// <summary>This ghost's scatter corner.</summary>
        public Tile Corner { get; }
    }

    public sealed partial class GameOptions
    {
        /// <summary>Your own target functions, by the ghost's place in the cast.</summary>
        public Dictionary<int, TargetFunction> Targets { get; } = new();
    }

    /// <summary>Carries a game's target functions into a native call, and any exception out of it.</summary>
    internal sealed class Targets
    {
        public static readonly Native.Target Callback = Ask;

        [ThreadStatic]
        private static Targets? current;

        private readonly Dictionary<int, TargetFunction> functions;
        private Exception? failure;

        public Targets(Dictionary<int, TargetFunction> functions) => this.functions = new(functions);

        public Targets Copy() => new(functions);

        /// <summary>Returns what to give to <see cref="Leave"/>, since one game's function may step another game.</summary>
        public Targets? Enter()
        {
            Targets? outer = current;
            current = this;
            return outer;
        }

        public void Leave(Targets? outer)
        {
            current = outer;
            if (failure is not Exception thrown) return;
            failure = null;
            System.Runtime.ExceptionServices.ExceptionDispatchInfo.Throw(thrown);
        }

        [MonoPInvokeCallback(typeof(Native.Target))]
        private static byte Ask(int ghost, IntPtr scene, IntPtr target)
        {
            Targets own = current!;
            try
            {
                Tile tile = own.functions[ghost](new Scene(scene));
                Marshal.WriteInt32(target, 0, tile.X);
                Marshal.WriteInt32(target, sizeof(int), tile.Y);
                return 1;
            }
            catch (Exception thrown)
            {
                own.failure = thrown;
                return 0;
            }
        }
    }

    /// <summary>Unity's IL2CPP knows this attribute by its name, and needs it on whatever native code calls.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) => DelegateType = type;

        public Type DelegateType { get; }
    }
}
