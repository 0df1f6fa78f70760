// This is not Unity, and none of it runs. It declares the few members that the package uses, so that
// a compiler can find slips in the package's own code. It proves nothing about Unity's behaviour.
#pragma warning disable CS0626, CS0824 // Members are extern so as to have no body.
using System;

namespace UnityEngine
{
    public class Object
    {
        public string name { get; set; }
        public static extern T Instantiate<T>(T original, Transform parent, bool worldPositionStays)
            where T : Object;
        public static extern void Destroy(Object obj);
        public static extern void DestroyImmediate(Object obj);
    }

    public sealed class GameObject : Object
    {
        public extern GameObject(string name);
        public int layer { get; set; }
        public Transform transform { get; }
        public extern T AddComponent<T>() where T : Component;
        public extern void SetActive(bool value);
    }

    public class Component : Object
    {
        public GameObject gameObject { get; }
        public Transform transform { get; }
    }

    public class Transform : Component
    {
        public Vector3 localPosition { get; set; }
        public Quaternion localRotation { get; set; }
        public Vector3 localScale { get; set; }
        public Matrix4x4 localToWorldMatrix { get; }
        public Vector3 position { get; set; }
        public extern void SetParent(Transform parent, bool worldPositionStays);
        public extern Vector3 TransformPoint(Vector3 position);
        public extern Vector3 InverseTransformPoint(Vector3 position);
    }

    public sealed class Mesh : Object
    {
        public Rendering.IndexFormat indexFormat { get; set; }
        public extern void SetVertices(Vector3[] inVertices);
        public extern void SetNormals(Vector3[] inNormals);
        public extern void SetUVs(int channel, Vector2[] uvs);
        public extern void SetTriangles(int[] triangles, int submesh);
        public extern void RecalculateTangents();
    }

    public struct Vector3
    {
        public float x, y, z;
        public extern Vector3(float x, float y, float z);
    }

    public static class Gizmos
    {
        public static Color color { get; set; }
        public static Matrix4x4 matrix { get; set; }
        public static extern void DrawLine(Vector3 from, Vector3 to);
    }

    public struct Vector2 { public extern Vector2(float x, float y); }
    public struct Quaternion { public static extern Quaternion Euler(float x, float y, float z); }
    public struct Color { public static Color cyan { get; } }
    public struct Matrix4x4 { }
    public static class Debug { public static extern void LogWarning(object message, Object context); }
    public class MonoBehaviour : Component { }
    public class Material : Object { }
    public sealed class MeshFilter : Component { public Mesh sharedMesh { get; set; } }
    public sealed class MeshCollider : Component { public Mesh sharedMesh { get; set; } }
    public sealed class MeshRenderer : Component { public Material sharedMaterial { get; set; } }
    public static class Application { public static extern bool IsPlaying(Object obj); }
    public static class GUILayout { public static extern bool Button(string text); }

    public sealed class AddComponentMenu : Attribute { public extern AddComponentMenu(string menuName); }
    public sealed class TooltipAttribute : Attribute { public extern TooltipAttribute(string tooltip); }
    public sealed class TextAreaAttribute : Attribute { public extern TextAreaAttribute(int min, int max); }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class HideInInspector : Attribute { }
    public sealed class SerializeField : Attribute { }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction();

    public class UnityEvent
    {
        public extern void AddListener(UnityAction call);
        public extern void Invoke();
    }
}

namespace UnityEngine.Rendering
{
    public enum IndexFormat { UInt16, UInt32 }
    public abstract class RenderPipelineAsset : Object { public Material defaultMaterial { get; } }
    public static class GraphicsSettings { public static RenderPipelineAsset currentRenderPipeline { get; } }
}

namespace UnityEditor
{
    public class Editor
    {
        public UnityEngine.Object target { get; set; }
        public virtual extern void OnInspectorGUI();
        public extern bool DrawDefaultInspector();
        public extern void Repaint();
    }

    public static class EditorUtility
    {
        public static extern bool IsPersistent(UnityEngine.Object target);
        public static extern void SetDirty(UnityEngine.Object target);
    }

    public static class PrefabUtility
    {
        public static extern void RecordPrefabInstancePropertyModifications(UnityEngine.Object target);
    }

    public static class AssetDatabase
    {
        public static extern T GetBuiltinExtraResource<T>(string path) where T : UnityEngine.Object;
    }

    public enum MessageType { None, Info, Warning, Error }
    public static class EditorGUILayout { public static extern void HelpBox(string text, MessageType type); }
    public sealed class CustomEditor : Attribute { public extern CustomEditor(Type inspectedType); }
}
