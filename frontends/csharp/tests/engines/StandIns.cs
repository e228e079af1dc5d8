// The names that the samples take from Unity and Godot, so that the samples' use of Ghostwalk is compiled. Nothing
// here is ever run.
using System;

namespace UnityEngine
{
    public class MonoBehaviour { }
    public sealed class SerializeField : Attribute { }
    public sealed class TextAsset { public string text; }
    public sealed class Transform { public Vector3 position; }
    public struct Vector3 { public float x, y, z; public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z); }
    public static class Time { public static float deltaTime; }
    public static class Debug { public static extern void Log(object message); }
}

namespace Godot
{
    public sealed class ExportAttribute : Attribute { }
    public static class GD { public static extern void Print(string what); }
    public static class FileAccess { public static extern byte[] GetFileAsBytes(string path); }

    public struct Vector2
    {
        public float X, Y;
        public Vector2(float x, float y) => (X, Y) = (x, y);
        public static extern Vector2 operator *(Vector2 vector, float scale);
        public static extern Vector2 operator /(Vector2 vector, float divisor);
    }

    public class Node2D
    {
        public Vector2 Position, GlobalPosition;
        public virtual extern void _Ready();
        public virtual extern void _PhysicsProcess(double delta);
        public virtual extern void _ExitTree();
        public extern Vector2 ToLocal(Vector2 globalPoint);
        public extern int GetChildCount();
        public T GetChild<T>(int index) where T : class => throw new NotSupportedException();
    }
}
